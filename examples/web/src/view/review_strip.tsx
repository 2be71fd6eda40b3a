/** The moves of a finished game, each coloured by who wins after it with perfect play. */
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { describeOutcome, isTurningPoint, reviewPly, turningPoints } from "../review.js";
import { type Review, review } from "../state.js";

function summary(current: Review): string {
  if (!current.isFinished) {
    return `Examining the game from its end: ${current.outcomes.size} of ${current.steps.length + 1} positions…`;
  }
  const turns = turningPoints(current).map((plies) => plies + 1);
  const unproved = [...current.outcomes.values()].filter((outcome) => outcome === null).length;
  const caveat = unproved === 0 ? "" : ` Unproved positions: ${unproved}.`;
  const plural = turns.length > 1 ? "s" : "";
  const changes =
    turns.length === 0
      ? "No move is known to have changed the result."
      : `The result changed at turn${plural} ${turns.join(", ")}.`;
  return changes + caveat;
}

export function ReviewStrip(): VNode | null {
  const current = review.value;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [current?.plies]);
  if (current === null) {
    return null;
  }
  return (
    <section class="review" aria-label="Review">
      <p aria-live={current.isFinished ? "polite" : "off"}>{summary(current)}</p>
      <ol ref={list}>
        {current.steps.map(({ notation, name }, before) => {
          const outcome = current.outcomes.get(before + 1);
          const hasChanged = isTurningPoint(current, before);
          const label = `Turn ${before + 1}, ${name}: ${describeOutcome(outcome)}${hasChanged ? ", a change" : ""}`;
          return (
            <li key={before}>
              <button
                class={`step outcome-${outcome ?? "unproved"} ${hasChanged ? "changed" : ""}`}
                aria-label={label}
                title={label}
                aria-current={current.plies === before + 1}
                onClick={() => reviewPly(before + 1)}
              >
                <small>{before + 1}</small>
                {notation}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
