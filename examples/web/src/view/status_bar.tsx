/** The turn, whose it is, what has just happened, and what to do when the game is over. */
import { Play, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { COMMANDS, type Command } from "../commands.js";
import { startAnotherGame } from "../play.js";
import { interrupted, message, mode, position, review } from "../state.js";
import { verdict, whoseTurn } from "../words.js";
import { CommandButton } from "./button.js";
import { Checker } from "./checker.js";

const ANOTHER_GAME: Command = { label: "Start Another Game", key: "Enter", icon: RotateCcw, run: startAnotherGame };
const PLAY: Command = { ...COMMANDS.newGame, label: "Play", key: "Enter", icon: Play };

function Offers(): VNode | null {
  if (mode.value === "demo") {
    return (
      <div class="offers">
        {interrupted.value !== null && <CommandButton command={{ ...COMMANDS.resume, icon: RotateCcw }} look="plain" />}
        <CommandButton command={PLAY} look="primary" />
      </div>
    );
  }
  const isOver = review.value !== null || position.value.winner !== null;
  return isOver ? (
    <div class="offers">
      <CommandButton command={ANOTHER_GAME} look="primary" />
    </div>
  ) : null;
}

export function StatusBar(): VNode {
  const { turn, toMove, winner, kind, counts } = position.value;
  const isDemo = mode.value === "demo";
  const reviewed = review.value;
  const headline = winner === null ? whoseTurn(toMove, mode.value) : verdict(winner, mode.value);
  const shown = winner ?? toMove;
  return (
    <div class="status-bar">
      <div class="report" role="status" aria-live={isDemo ? "off" : "polite"}>
        <p class="headline">
          {reviewed === null && shown !== "draw" && <Checker player={shown} />}
          <span class="turn">Turn {reviewed?.plies ?? (winner === null ? turn : turn - 1)}</span>{" "}
          <strong>{reviewed === null ? headline : "Review"}</strong>
        </p>
        <p class={`message ${isDemo ? "plain" : message.value.tone}`}>
          {isDemo ? "The computer is playing itself. Press Enter or Play to start." : message.value.text}
        </p>
        {kind === "turnabout" && (
          <p class="unseen">
            Red {counts[1]}, blue {counts[2]}.
          </p>
        )}
      </div>
      <Offers />
    </div>
  );
}
