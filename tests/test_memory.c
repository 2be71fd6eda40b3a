/* Every call that allocates, with each of its allocations refused in turn. The call must say so, change nothing, leak
 * nothing, and then succeed when it is made again. */
#include "support/counting_allocator.h"
#include "support/fixtures.h"

typedef struct trial {
    counting_allocator memory;
    c4_game *game; /* which no failed call may change */
    c4_error error;
    int failures;
} trial;

typedef struct snapshot {
    saved_text game;
    int32_t redo_plies;
    size_t live_bytes;
} snapshot;

static snapshot snapshot_of(trial *self) {
    self->error = (c4_error){.size = sizeof self->error};
    return (snapshot){.game = self->game != NULL ? saved(self->game) : (saved_text){""},
                      .redo_plies = c4_game_redo_plies(self->game),
                      .live_bytes = self->memory.live_bytes};
}

static bool was_refused(trial *self, const snapshot *before, c4_status status) {
    if (status != C4_ERROR_MEMORY) {
        assert_ok(status);
        return false;
    }
    assert_equal(++self->failures, 1);
    assert_equal(self->error.status, C4_ERROR_MEMORY);
    assert_mentions(&self->error, "out of memory");
    const snapshot after = snapshot_of(self);
    assert_string_equal(after.game.text, before->game.text);
    assert_equal(after.redo_plies, before->redo_plies);
    assert_equal(after.live_bytes, before->live_bytes);
    return true;
}

#define ATTEMPT(self, call)                                                                                            \
    for (const snapshot before = snapshot_of(self); was_refused(self, &before, call);) {                               \
    }

/* Runs a scenario once for each of its allocations, and returns how many it makes beside those of its game. */
static int refuse_each_allocation(void (*scenario)(trial *self)) {
    for (int failing_call = 1;; failing_call++) {
        trial self = {0};
        counting_allocator_init(&self.memory, failing_call);
        const c4_game_options options = {.size = sizeof options, .allocator = &self.memory.allocator};
        ATTEMPT(&self, c4_game_create(&options, &self.game, &self.error));
        ATTEMPT(&self, c4_game_parse(self.game, "44531", C4_NUL_TERMINATED, 0, &self.error));
        assert_ok(c4_game_undo(self.game));
        const int calls_before = self.memory.calls;
        scenario(&self);
        c4_game_destroy(self.game);
        assert_equal(self.memory.live_bytes, 0);
        assert_equal(self.failures, self.memory.calls >= failing_call);
        if (self.failures == 0) {
            return self.memory.calls - calls_before;
        }
    }
}

static void parse(trial *self, const char *position) {
    ATTEMPT(self, c4_game_parse(self->game, position, C4_NUL_TERMINATED, 0, &self->error));
}

/* c4_game_copy() takes no c4_error. */
static c4_status copy_over(trial *self, const c4_game *source) {
    self->error = (c4_error){.status = C4_ERROR_MEMORY, .message = "out of memory"};
    return c4_game_copy(self->game, source);
}

static void use_games(trial *self) {
    c4_game *clone = NULL;
    c4_game *other = game_at(C4_GAME_POPOUT, 16, 16, "aaxa");
    const saved_text original = saved(self->game);
    ATTEMPT(self, c4_game_clone(self->game, &clone, &self->error));
    ATTEMPT(self, copy_over(self, other));
    assert_string_equal(saved(self->game).text, saved(other).text);
    ATTEMPT(self, c4_game_load(self->game, original.text, C4_NUL_TERMINATED, &self->error));
    assert_string_equal(saved(self->game).text, original.text);
    parse(self, "..../..../.o../.xx.");
    assert_equal(c4_game_width(self->game), 4);
    assert_string_equal(saved(clone).text, original.text);
    c4_game_destroy(clone);
    c4_game_destroy(other);
}

static void count_positions(trial *self) {
    uint64_t count = 0;
    assert_ok(c4_game_reset(self->game));
    ATTEMPT(self, c4_game_perft(self->game, 4, 0, NULL, &count, &self->error));
    assert_equal(count, 2401);
    ATTEMPT(self, c4_game_perft(self->game, 5, C4_PERFT_DISTINCT, NULL, &count, &self->error));
    assert_equal(count, 4263);
}

static void use_a_token(trial *self) {
    c4_stop *stop = NULL;
    ATTEMPT(self, c4_stop_create(&self->memory.allocator, &stop, &self->error));
    assert_false(c4_stop_requested(stop));
    c4_stop_destroy(stop);
}

static void use_a_reader(trial *self) {
    static const char *const pieces[] = {"Moves,Score\r\n4", "4 1\r\n# a comment that makes the buffer grow\r",
                                         "\n123"};
    const c4_reader_options options = {.size = sizeof options, .allocator = &self->memory.allocator};
    c4_reader *reader = NULL;
    c4_record record = {.size = sizeof record};
    ATTEMPT(self, c4_reader_create(&options, &reader, &self->error));
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        ATTEMPT(self, c4_reader_feed(reader, pieces[i], strlen(pieces[i]), &self->error));
    }
    assert_ok(c4_reader_finish(reader));
    ATTEMPT(self, c4_reader_next(reader, self->game, self->game, &record, &self->error));
    assert_true(record.line == 2 && record.score == 1 && c4_game_plies(self->game) == 2);
    ATTEMPT(self, c4_reader_next(reader, self->game, self->game, &record, &self->error));
    assert_true(record.line == 4 && !record.has_score && c4_game_plies(self->game) == 3);
    assert_equal(c4_reader_next(reader, self->game, self->game, &record, NULL), C4_END);
    c4_reader_destroy(reader);
}

static c4_solver *create_solver(trial *self) {
    const c4_solver_options options = {
        .size = sizeof options, .threads = 2, .table_bytes = 64 << 10, .allocator = &self->memory.allocator};
    c4_solver *solver = NULL;
    ATTEMPT(self, c4_solver_create(&options, &solver, &self->error));
    return solver;
}

static void use_a_solver(trial *self) {
    enum { WIN_IN_TWO = 18 };
    c4_solver *solver = create_solver(self);
    c4_solution best = {.size = sizeof best};
    int32_t numbers[C4_MAX_MOVES];
    size_t count = 0;
    parse(self, "4455");
    ATTEMPT(self, c4_solver_best_move(solver, self->game, 0, NULL, &best, &self->error));
    assert_true(best.score == WIN_IN_TWO && best.move == 2);
    ATTEMPT(self, c4_solver_variation(solver, self->game, NULL, numbers, C4_MAX_MOVES, &count, &self->error));
    assert_equal(count, 3);
    parse(self, "44553");
    ATTEMPT(self, c4_solver_analyze(solver, self->game, 0, NULL, numbers, C4_MAX_MOVES, &self->error));
    assert_equal(numbers[0], -WIN_IN_TWO);
    c4_game *others[] = {game_at(C4_GAME_TURNABOUT, 4, 4, NULL), game_at(C4_GAME_DROPOUT, 0, 0, "4455")};
    const c4_game *games[] = {self->game, others[0], others[1]};
    ATTEMPT(self, c4_solver_solve_many(solver, games, COUNT_OF(games), 0, NULL, numbers, NULL, NULL, &self->error));
    assert_memory_equal(numbers, ((int32_t[]){-WIN_IN_TWO, -10, 997}), 3 * sizeof *numbers);
    c4_game_destroy(others[0]);
    c4_game_destroy(others[1]);
    c4_solver_destroy(solver);
}

static void use_books(trial *self) {
    enum { DEEPER_PLIES = 6 }; /* enough positions for their list to grow */
    char bytes[1024];
    const size_t length = read_format_sample("4x4-v1.c4book", bytes, sizeof bytes);
    const c4_book_options options = {.size = sizeof options, .allocator = &self->memory.allocator};
    c4_solver *solver = create_solver(self);
    c4_book *books[3] = {NULL};
    int32_t score = 1;
    ATTEMPT(self, c4_book_load(bytes, length, &options, &books[0], &self->error));
    ATTEMPT(self, c4_book_read_entry(books[0], 0, self->game, &score, &self->error));
    assert_true(score == 0 && c4_game_width(self->game) == 4);

    const c4_book_plan plan = {
        .size = sizeof plan, .plies = DEEPER_PLIES, .shards = 100, .follow_nodes = 400, .start = books[0]};
    ATTEMPT(self, c4_book_build(solver, self->game, &plan, NULL, &books[1], &self->error));
    ATTEMPT(self, c4_book_merge((const c4_book *const *)books, 2, &options, &books[2], &self->error));
    c4_book_info info = {.size = sizeof info};
    assert_ok(c4_book_read_info(books[2], &info));
    assert_true(info.complete_plies == 3 && info.deepest >= DEEPER_PLIES);
    for (size_t i = 0; i < COUNT_OF(books); i++) {
        c4_book_destroy(books[i]);
    }
    c4_solver_destroy(solver);
}

static void use_ais(trial *self) {
    static const char *const specs[] = {"random", "priority", "alphabeta:depth=3", "perfect"};
    const c4_ai_options options = {
        .size = sizeof options, .table_bytes = 128 << 10, .allocator = &self->memory.allocator};
    c4_choice choice = {.size = sizeof choice};
    c4_ai *ais[COUNT_OF(specs)] = {NULL};
    parse(self, "4455");
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        ATTEMPT(self, c4_ai_create(specs[i], C4_NUL_TERMINATED, &options, &ais[i], &self->error));
        /* An AI keeps what it got before the refusal, so only the end of the trial can show a leak. */
        if (c4_ai_choose(ais[i], self->game, NULL, &choice, &self->error) != C4_OK) {
            assert_equal(self->error.status, C4_ERROR_MEMORY);
            self->failures++;
            choice = choose(ais[i], self->game);
        }
        assert_true(i == 0 || choice.move == 2 || choice.move == 5);
    }
    ATTEMPT(self, c4_ai_hint(self->game, NULL, &choice, &self->error));
    assert_equal(choice.plies, 3);
    c4_match_result result = {.size = sizeof result};
    ATTEMPT(self, c4_match_play(self->game, &ais[0], &ais[1], 1, NULL, NULL, &result, &self->error));
    assert_equal(result.wins + result.draws + result.losses, 100);
    for (size_t i = 0; i < COUNT_OF(ais); i++) {
        c4_ai_destroy(ais[i]);
    }
}

DEFINE_TEST(ais_survive_each_failed_allocation) {
    assert_true(refuse_each_allocation(use_ais) >= 15);
}

DEFINE_TEST(games_survive_each_failed_allocation) {
    assert_true(refuse_each_allocation(use_games) >= 4);
    assert_true(refuse_each_allocation(count_positions) >= 2);
}

DEFINE_TEST(tokens_and_readers_survive_each_failed_allocation) {
    assert_equal(refuse_each_allocation(use_a_token), 1);
    assert_true(refuse_each_allocation(use_a_reader) >= 4);
}

DEFINE_TEST(solvers_survive_each_failed_allocation) {
    assert_true(refuse_each_allocation(use_a_solver) >= 6);
}

DEFINE_TEST(books_survive_each_failed_allocation) {
    assert_true(refuse_each_allocation(use_books) >= 10);
}

static void play_without_memory(trial *self) {
    c4_game *clone = NULL;
    ATTEMPT(self, c4_game_clone(self->game, &clone, &self->error));
    const int calls = self->memory.calls;
    assert_ok(c4_game_redo(self->game));
    assert_ok(c4_game_play(self->game, 0));
    assert_ok(c4_game_step_many(&self->game, (int32_t[]){6}, 1, C4_STEP_RESTART, NULL, NULL, NULL, NULL));
    assert_ok(c4_game_transform(self->game, C4_SYMMETRY_MIRROR));
    assert_ok(c4_game_copy(clone, self->game));
    assert_ok(c4_game_reset(self->game));
    assert_equal(self->memory.calls, calls);
    c4_game_destroy(clone);
}

DEFINE_TEST(playing_and_copying_allocate_nothing) {
    (void)refuse_each_allocation(play_without_memory);
}

TEST_MAIN(TEST(games_survive_each_failed_allocation), TEST(tokens_and_readers_survive_each_failed_allocation),
          TEST(solvers_survive_each_failed_allocation), TEST(books_survive_each_failed_allocation),
          TEST(ais_survive_each_failed_allocation), TEST(playing_and_copying_allocate_nothing))
