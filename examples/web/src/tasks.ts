/** Every search that the page asks for. These run in a worker, so the page answers keys meanwhile. */
import { Ai, type Choice, type Game, type Result, Solver, describeScore, hint } from "c4engine";

/** What a move is worth to the player who makes it. */
export interface MoveValue {
  readonly move: number;
  readonly outlook: "win" | "draw" | "loss" | "unproved";
  /** Such as "wins in 7". */
  readonly text: string;
}

/** The result of perfect play after so many plies, or null if that could not be proved in the time. */
export interface Verdict {
  readonly plies: number;
  readonly result: Result | null;
  /** A move that keeps that result, if the one that was played did not. */
  readonly better: number | null;
}

const TABLE_BYTES = 32 << 20;
const ESTIMATOR = "alphabeta:nodes=30000";
const HUNDREDTHS = 100;
const VALUES_MILLISECONDS = 4000;
const REVIEW_MILLISECONDS = 2000;
/** After this many unproved positions, earlier ones get only a glance, which is enough for the opening book. */
const REVIEW_PATIENCE = 2;
const GLANCE_NODES = 20000;

const players = new Map<string, Ai>();
let sharedSolver: Solver | undefined;

function solver(): Solver {
  return (sharedSolver ??= new Solver({ tableBytes: TABLE_BYTES }));
}

/** Only the latest AI is kept, because each may hold a table. */
function player(spec: string): Ai {
  let ai = players.get(spec);
  if (ai === undefined) {
    players.forEach((earlier) => earlier.close());
    players.clear();
    ai = new Ai(spec, { seed: Math.floor(Math.random() * 2 ** 32), tableBytes: TABLE_BYTES });
    players.set(spec, ai);
  }
  return ai;
}

function outlookOf(score: number): MoveValue["outlook"] {
  return score === 0 ? "draw" : score > 0 ? "win" : "loss";
}

function exactValue(game: Game, move: number, score: number): MoveValue {
  const text = describeScore(game, score).replace(/^\w+ wins/, score > 0 ? "wins" : "loses");
  return { move, outlook: outlookOf(score), text };
}

/** Values a move by a short look at the opponent's best reply. */
function estimatedValue(game: Game, move: number): MoveValue {
  const mover = game.sideToMove;
  const { result } = game.play(move);
  const reply = result === null ? player(ESTIMATOR).choose(game) : null;
  game.undo();
  const score =
    reply === null ? Number(result === mover) - Number(result !== mover && result !== "draw") : -(reply.score ?? 0);
  if (reply === null || (reply.scoreKind !== null && reply.scoreKind !== "estimate")) {
    return { move, outlook: outlookOf(score), text: score === 0 ? "draw" : score > 0 ? "wins" : "loses" };
  }
  const estimate = game.kind === "turnabout" ? Math.round(score / HUNDREDTHS) : score;
  return {
    move,
    outlook: "unproved",
    text: `about ${estimate > 0 ? "+" : estimate < 0 ? "−" : ""}${Math.abs(estimate)}`,
  };
}

function provedResult(game: Game, isGlance: boolean): Result | null {
  const limits = isGlance ? { nodes: GLANCE_NODES } : { milliseconds: REVIEW_MILLISECONDS };
  const { score } = solver().solve(game, { weak: true, ...limits });
  if (score === null || score === 0) {
    return score === 0 ? "draw" : null;
  }
  return score > 0 === (game.sideToMove === "first") ? "first" : "second";
}

/** Each task yields answers as it finds them. */
export const TASKS = {
  *move(game: Game, spec: string): Generator<Choice> {
    yield player(spec).choose(game);
  },

  *hint(game: Game): Generator<Choice> {
    yield hint(game);
  },

  /** Estimates at once, and then what the solver can prove. */
  *values(game: Game): Generator<MoveValue[]> {
    const estimates = game.legalMoves().map((move) => estimatedValue(game, move));
    yield estimates;
    if (Solver.covers(game)) {
      const scores = solver().analyze(game, { milliseconds: VALUES_MILLISECONDS });
      yield estimates.map((estimate) => {
        const score = scores.get(estimate.move) ?? null;
        return score === null ? estimate : exactValue(game, estimate.move, score);
      });
    }
  },

  /** From the end of a finished game backwards, so that each proof helps the next. */
  *review(game: Game): Generator<Verdict> {
    let later = game.result;
    let unproved = 0;
    yield { plies: game.plies, result: later, better: null };
    while (game.plies > 0) {
      const result = provedResult(game.undo(), unproved >= REVIEW_PATIENCE);
      const hasChanged = result !== null && later !== null && result !== later;
      const best = hasChanged ? solver().bestMove(game, { weak: true, milliseconds: REVIEW_MILLISECONDS }) : null;
      yield { plies: game.plies, result, better: best?.move ?? null };
      unproved += Number(result === null);
      later = result;
    }
  },
};

export type TaskName = keyof typeof TASKS;
export type AnswerOf<Name extends TaskName> =
  ReturnType<(typeof TASKS)[Name]> extends Generator<infer Answer> ? Answer : never;

export interface Request {
  readonly task: TaskName;
  readonly saved: string;
  readonly spec: string;
}

export type Reply =
  | { readonly type: "ready" | "done" }
  | { readonly type: "answer"; readonly answer: unknown }
  | { readonly type: "failure"; readonly cause: string };
