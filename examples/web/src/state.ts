/** Everything that the screen shows. The modules beside this one change it, and those in view/ draw it. */
import { computed, signal } from "@preact/signals";
import { Game, type Player } from "c4engine";
import { type Motion, type Position, positionOf } from "./position.js";
import { Session } from "./session.js";
import type { MoveValue } from "./tasks.js";

export interface Message {
  readonly text: string;
  readonly tone: "plain" | "notable" | "error";
}

/** Where the arrow is, or in Turnabout the chosen square. */
export interface Cursor {
  readonly column: number;
  readonly row: number;
  /** The arrow is under the board, for a drop-out. */
  readonly isBelow: boolean;
}

export interface ReviewStep {
  readonly player: Player;
  /** In the game's notation, and in words. */
  readonly notation: string;
  readonly name: string;
}

export interface Review {
  readonly steps: readonly ReviewStep[];
  /** Who wins with perfect play after so many plies: null if unproved, and absent if not yet examined. */
  readonly outcomes: ReadonlyMap<number, Player | "draw" | null>;
  /** A move that would have kept the outcome, by the plies before it. */
  readonly betterMoves: ReadonlyMap<number, number>;
  readonly isFinished: boolean;
  /** The plies that the board shows. */
  readonly plies: number;
}

export const session = signal(new Session(new Game(), null, true));
/** The game that the demonstration interrupted. */
export const interrupted = signal<Session | null>(null);

export const position = signal<Position>(positionOf(session.value.game));
/** The move that is being animated. */
export const motion = signal<Motion | null>(null);
export const cursor = signal<Cursor>({ column: 0, row: 0, isBelow: false });
export const message = signal<Message>({ text: "", tone: "plain" });
export const history = signal({ canUndo: false, canRedo: false });

export const hintedMove = signal<number | null>(null);
export const moveValues = signal<readonly MoveValue[]>([]);
export const review = signal<Review | null>(null);
export const dialog = signal<"new" | "settings" | "help" | "share" | null>(null);

export const mode = computed(() => session.value.mode);
export const isHumanTurn = computed(
  () => review.value === null && position.value.winner === null && session.value.isHuman(position.value.toMove),
);
/** The winner, once the last checker has landed. */
export const shownWinner = computed(() => (motion.value === null ? position.value.winner : null));

export function say(text: string, tone: Message["tone"] = "plain"): void {
  message.value = { text, tone };
}
