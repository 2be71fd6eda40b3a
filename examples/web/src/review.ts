/** The review of a finished game, which marks the moves that changed its result under perfect play. */
import { batch } from "@preact/signals";
import { type Game, type Player, Solver } from "c4engine";
import { analyst, reportFailure } from "./advice.js";
import { show } from "./play.js";
import { atPly, playerOf, positionOf } from "./position.js";
import { type Review, type ReviewStep, hintedMove, mode, motion, position, review, say, session } from "./state.js";
import type { Verdict } from "./tasks.js";
import { moveName, nameOf, wins } from "./words.js";

/** Whether the move that follows so many plies changed the result. */
export function isTurningPoint({ outcomes }: Review, plies: number): boolean {
  const [before, after] = [outcomes.get(plies) ?? null, outcomes.get(plies + 1) ?? null];
  return before !== null && after !== null && before !== after;
}

export function turningPoints(current: Review): number[] {
  return [...current.steps.keys()].filter((plies) => isTurningPoint(current, plies));
}

export function describeOutcome(outcome: Player | "draw" | null | undefined): string {
  if (outcome === undefined || outcome === null) {
    return outcome === null ? "the result is not proved" : "not examined yet";
  }
  return outcome === "draw" ? "a draw" : wins(outcome, mode.value).replace(/^(You|The)/, (word) => word.toLowerCase());
}

function describeStep(current: Review): string {
  const { steps, outcomes, betterMoves, plies } = current;
  const step = steps[plies - 1];
  const outlook = describeOutcome(outcomes.get(plies));
  if (step === undefined) {
    return `With perfect play from the start: ${outlook}.`;
  }
  const played = `${nameOf(step.player, mode.value)} played ${step.name}`;
  if (!isTurningPoint(current, plies - 1)) {
    return `${played}. With perfect play: ${outlook}.`;
  }
  const better = betterMoves.get(plies - 1);
  const advice = better === undefined ? "" : ` Better: ${moveName(position.value, better)}.`;
  return `${played}, which turned “${describeOutcome(outcomes.get(plies - 1))}” into “${outlook}”.${advice}`;
}

function update(changes: Partial<Review>): void {
  if (review.value !== null) {
    const current = (review.value = { ...review.value, ...changes });
    say(describeStep(current), isTurningPoint(current, current.plies - 1) ? "notable" : "plain");
  }
}

/** Shows the board after so many plies. */
export function reviewPly(wanted: number): void {
  const { game } = session.value;
  const plies = Math.min(Math.max(wanted, 0), game.plies);
  batch(() => {
    position.value = atPly(game, plies, positionOf);
    motion.value = hintedMove.value = null;
    update({ plies });
  });
}

function stepsOf(game: Game): ReviewStep[] {
  const start = atPly(game, 0, positionOf);
  return game.history().map((move, plies) => ({
    player: (plies % 2 === 0) === (start.toMove === 1) ? 1 : 2,
    notation: game.kind === "turnabout" || game.width < 10 ? game.formatMove(move) : numbered(game, move),
    name: moveName(start, move),
  }));
}

/** The library writes the columns of a wide board as letters, but the page numbers them. */
function numbered({ width }: Game, move: number): string {
  return `${move < width ? "" : "x"}${(move % width) + 1}`;
}

function record(game: Game, { plies, result, better }: Verdict): void {
  const outcome = result === null || result === "draw" ? result : playerOf(game, result);
  const betterMoves = new Map(review.value?.betterMoves);
  update({
    outcomes: new Map(review.value?.outcomes).set(plies, outcome),
    betterMoves: better === null ? betterMoves : betterMoves.set(plies, better),
  });
}

export function canReview(): boolean {
  return review.value !== null || (mode.value !== "demo" && position.value.winner !== null);
}

export function toggleReview(): void {
  const { game } = session.value;
  if (review.value !== null) {
    show();
  } else if (!canReview()) {
    say("A game can be reviewed once it is over.");
  } else if (!Solver.covers(game)) {
    say("The solver does not cover this board, so the game cannot be reviewed.", "error");
  } else {
    review.value = {
      steps: stepsOf(game),
      outcomes: new Map(),
      betterMoves: new Map(),
      isFinished: false,
      plies: game.plies,
    };
    analyst.run("review", game, {
      answer: (verdict) => record(game, verdict),
      done: () => update({ isFinished: true }),
      failure: reportFailure,
    });
  }
}
