#!/usr/bin/env node
// Compares the JavaScript package with the native solver on one file of positions. Each solves the whole file in a
// process of its own, with one thread, the same table and no opening book, and they take turns.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const USAGE = `Usage: node bench/wasm_overhead.mjs [--c4 PATH] [--limit N] [--runs N] [--table MIB] FILE
Build both first: tools/build.sh && bindings/js/build.sh`;

const OPTIONS = {
  c4: { type: "string", default: fileURLToPath(new URL("../build/bin/c4", import.meta.url)) },
  limit: { type: "string" },
  runs: { type: "string", default: "3" },
  table: { type: "string", default: "64" },
  solve: { type: "boolean" }, // the child process: answer standard input as `c4 solve` does
};

/** @typedef {{ wall: number, user: number, scores: string }} Run */

/** @param {string} name @param {string} text */
function count(name, text) {
  if (!/^[1-9]\d*$/.test(text)) {
    throw new Error(`--${name} must be a whole number from 1, not '${text}'`);
  }
  return Number(text);
}

/** @param {Uint8Array} bytes @returns {Promise<string[]>} */
async function positionsIn(bytes) {
  const { readPositions } = await import("../bindings/js/dist/index.js");
  return Array.from(readPositions(bytes), ({ game, error, line, position }) => {
    if (error !== null) {
      throw new Error(`line ${line}: ${error.message}`);
    }
    game.close();
    return position;
  });
}

/** @param {number} mebibytes */
async function solveInput(mebibytes) {
  const { Solver, readPositions } = await import("../bindings/js/dist/index.js");
  const solver = new Solver({ book: false, tableBytes: mebibytes * 2 ** 20 });
  for (const { game, position } of readPositions(readFileSync(0))) {
    console.log(position, String(solver.solve(game).score));
    game.close();
  }
}

/** Node cannot read a child's CPU time, but the shell can. @param {string[]} command @param {string} input @returns {Run} */
function measure(command, input) {
  const script = 'TIMEFORMAT="%R %U"; time "$@"';
  const settings = { input, encoding: "utf8", maxBuffer: Infinity, env: { ...process.env, LC_ALL: "C" } };
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "bash", ...command], settings);
  if (status !== 0) {
    throw new Error(`${command[0]} failed:\n${stderr}`);
  }
  const [wall, user] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { wall, user, scores: stdout };
}

/** @param {Run[]} runs @param {"wall" | "user"} clock */
function best(runs, clock) {
  return Math.min(...runs.map((run) => run[clock]));
}

/** @param {Run[]} native @param {Run[]} wasm */
function report(native, wasm) {
  for (const clock of ["wall", "user"]) {
    const [first, second] = [best(native, clock), best(wasm, clock)];
    console.log(
      `${clock} time: native ${first.toFixed(2)} s, WebAssembly ${second.toFixed(2)} s, ratio ${(second / first).toFixed(2)}`,
    );
  }
}

async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const table = count("table", values.table);
  if (values.solve) {
    return solveInput(table);
  }
  if (positionals.length !== 1) {
    throw new Error(USAGE);
  }
  const limit = values.limit === undefined ? Infinity : count("limit", values.limit);
  const positions = (await positionsIn(readFileSync(positionals[0]))).slice(0, limit);
  if (positions.length === 0) {
    throw new Error(`${positionals[0]} has no positions`);
  }
  const input = positions.join("\n") + "\n";
  const [native, wasm] = [[], []];
  for (let run = count("runs", values.runs); run > 0; run--) {
    native.push(measure([values.c4, "solve", "--threads", "1", "--no-book", "--table", values.table], input));
    wasm.push(measure([process.execPath, fileURLToPath(import.meta.url), "--solve", "--table", values.table], input));
    if (wasm.at(-1).scores !== native.at(-1).scores) {
      throw new Error("the two solvers disagree");
    }
  }
  console.log(`${positions.length} positions with the same scores; best of ${values.runs}, start-up included`);
  report(native, wasm);
}

try {
  await main();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
