/** Hints and the overlay of move values. */
import { notify } from "./notices.js";
import { changeSettings, settings } from "./settings.js";
import { hintedMove, isHumanTurn, moveValues, position, say, session } from "./state.js";
import { aimAt } from "./cursor.js";
import { Thinker } from "./thinker.js";
import { moveName } from "./words.js";

const hinter = new Thinker();
/** It also serves the review, which is never shown with the overlay. */
export const analyst = new Thinker();

export function reportFailure(cause: string): void {
  notify({ topic: "search", text: `The search failed: ${cause}.` });
}

export function askForHint(): void {
  if (!isHumanTurn.value) {
    return;
  }
  say("Looking for a hint…");
  hinter.run("hint", session.value.game, {
    answer({ move, reason }) {
      hintedMove.value = move;
      aimAt(move);
      say(`Hint: ${moveName(position.value, move)} (${reason}).`, "notable");
    },
    failure: reportFailure,
  });
}

function refreshValues(): void {
  moveValues.value = [];
  if (settings.value.values && isHumanTurn.value) {
    analyst.run("values", session.value.game, {
      answer: (values) => (moveValues.value = values),
      failure: reportFailure,
    });
  }
}

export function toggleValues(): void {
  changeSettings({ values: !settings.value.values });
  if (isHumanTurn.value) {
    analyst.cancel();
    refreshValues();
  }
}

/** Drops the advice on the last position, and starts on the one that is shown now. */
export function renewAdvice(): void {
  hinter.cancel();
  analyst.cancel();
  hintedMove.value = null;
  refreshValues();
}
