/** A move with what an AI knows about it. */
import { nameOf } from "./arguments.js";
import { int32sAt } from "./call.js";
import { toMilliseconds } from "./limits.js";
import { textAt } from "./module.js";
import type { Pointer } from "./native.js";
import { CHOICE } from "./structs.js";

/**
 * What a choice's score means, for the side that makes the move.
 * - `estimate`: a guess, inside ±10000. Turnabout counts in hundredths of a disc.
 * - `win`: the move forces a win, and the solver's score is at least this.
 * - `loss`: every move loses, and the solver's score is at most this.
 * - `exact`: the solver's score, which the move keeps.
 */
export type ScoreKind = "estimate" | "win" | "loss" | "exact";

export interface Choice {
  /** A legal move. */
  readonly move: number;
  /** Why, as a phrase such as "blocks a win". */
  readonly reason: string;
  /** Null if there is no score. */
  readonly scoreKind: ScoreKind | null;
  readonly score: number | null;
  /** A proved win or loss comes within so many plies. */
  readonly plies: number | null;
  /** The deepest look-ahead that was finished, in plies; or 0. */
  readonly depth: number;
  /** The rule of the `priority` AI that decided, from 1 to 12. */
  readonly rule: number | null;
  /** The play that the AI expects, starting with `move`. */
  readonly variation: number[];
  /** Positions visited. */
  readonly nodes: number;
  readonly milliseconds: number;
  /** Whether the caller's limits cut the thinking short. */
  readonly stopped: boolean;
}

/** @internal */
export const SCORE_KINDS = [null, "estimate", "win", "loss", "exact"] as const;

/** @internal */
export function choiceAt(start: Pointer, stopped: boolean): Choice {
  const { move, reason, score, plies, depth, rule, nodes, ...rest } = CHOICE.read(start);
  const scoreKind = nameOf(rest.scoreKind, SCORE_KINDS);
  return {
    move,
    reason: textAt(reason),
    scoreKind,
    score: scoreKind === null ? null : score,
    plies: plies === 0 ? null : plies,
    depth,
    rule: rule === 0 ? null : rule,
    variation: int32sAt(rest.variation, rest.variationLength),
    nodes,
    milliseconds: toMilliseconds(rest.microseconds),
    stopped,
  };
}
