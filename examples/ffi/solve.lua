-- Solves Connect Four positions through LuaJIT's FFI: luajit solve.lua 4453 ...
local ffi = require("ffi")

-- What this program uses of <c4engine/c4engine.h>. A struct says its own size, so these stay valid as the library grows.
ffi.cdef([[
typedef struct c4_game c4_game;
typedef struct c4_solver c4_solver;
typedef struct { uint32_t size; int32_t status; uint64_t offset; uint32_t line, column; char message[488]; } c4_error;
typedef struct { uint32_t size; int32_t score, lower, upper, move; uint32_t reserved; } c4_solution;

int32_t c4_game_create(const void *options, c4_game **game, c4_error *error);
int32_t c4_game_parse(c4_game *game, const char *text, size_t length, uint32_t flags, c4_error *error);
void c4_game_destroy(c4_game *game);
int32_t c4_solver_create(const void *options, c4_solver **solver, c4_error *error);
int32_t c4_solver_best_move(c4_solver *solver, const c4_game *game, uint32_t flags, const void *limits,
                            c4_solution *solution, c4_error *error);
void c4_solver_destroy(c4_solver *solver);
]])
local c4 = ffi.load("c4")

local function sized(struct)
  return ffi.new(struct, { size = ffi.sizeof(struct) })
end

local failure = sized("c4_error")

local function check(status)
  if status < 0 then
    error(ffi.string(failure.message), 0)
  end
end

-- Makes a handle with the default options, which the collector will destroy.
local function create(name)
  local place = ffi.new(name .. " *[1]")
  check(c4[name .. "_create"](nil, place, failure))
  return ffi.gc(place[0], c4[name .. "_destroy"])
end

local game, solver = create("c4_game"), create("c4_solver")

local function solve(position)
  local best = sized("c4_solution")
  check(c4.c4_game_parse(game, position, #position, 0, failure))
  check(c4.c4_solver_best_move(solver, game, 0, nil, best, failure))
  print(("%s score %d, best column %d"):format(position, best.score, best.move + 1))
end

local all_solved = true
for _, position in ipairs(arg) do
  local solved, message = pcall(solve, position)
  if not solved then
    io.stderr:write(position, ": ", message, "\n")
    all_solved = false
  end
end
os.exit(all_solved)
