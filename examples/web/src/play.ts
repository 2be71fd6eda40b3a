/** The flow of play: starting games, taking turns, and the demonstration. */
import { batch } from "@preact/signals";
import { C4Error, Game, type Kind, type Player } from "c4engine";
import { renewAdvice } from "./advice.js";
import { aimedMove, centreCursor } from "./cursor.js";
import { dismiss, notify } from "./notices.js";
import { computerFor } from "./opponent.js";
import { motionMilliseconds, pause } from "./pace.js";
import { type Motion, isPass, otherPlayer, playerOf, positionOf } from "./position.js";
import { Session } from "./session.js";
import { changeSettings, rulesOf, settings } from "./settings.js";
import { playSound } from "./sound.js";
import * as state from "./state.js";
import { Thinker } from "./thinker.js";
import { capitalised, explainEnding, movePlayed, passed } from "./words.js";

const DEMO_KINDS: readonly Kind[] = ["connect", "dropout", "turnabout"];
const DEMO_PLAYER = "level:4";
const DEMO_MOVE_MILLISECONDS = 550;
const DEMO_END_MILLISECONDS = 4000;
const REPLY_BEATS = 2;
const PASS_BEATS = 9;

const thinker = new Thinker();
const timers = new Set<number>();

/** Does something later, unless the position has changed by then. */
function after(milliseconds: number, action: () => void): void {
  timers.add(setTimeout(action, milliseconds));
}

function cancelPlans(): void {
  thinker.cancel();
  timers.forEach(clearTimeout);
  timers.clear();
}

function askComputer(spec: string, earliest: number): void {
  const due = performance.now() + earliest;
  const failure = (cause: string): void => {
    const retry = (): void => {
      dismiss("computer");
      show();
    };
    notify({
      topic: "computer",
      text: `The computer could not move: ${cause}.`,
      action: { label: "Try again", run: retry },
    });
  };
  const answer = ({ move }: { move: number }): void => {
    after(due - performance.now(), () => playMove(move));
  };
  thinker.run("move", state.session.value.game, { answer, failure }, spec);
}

/** What happens when the move's animation is over. */
function land(hasPassed: boolean): void {
  const { winner } = state.position.value;
  state.motion.value = null;
  if (state.mode.value === "demo") {
    return;
  }
  if (winner === null) {
    playSound(hasPassed ? "pass" : "land");
  } else {
    playSound(winner === "draw" ? "draw" : state.session.value.isHuman(winner) ? "win" : "lose");
  }
}

/** Plays a pass where it is the only move, and returns its announcement. */
function passIfForced({ game, mode }: Session): string | null {
  const [move] = game.legalMoves();
  if (move === undefined || !isPass(game, move)) {
    return null;
  }
  const player = playerOf(game, game.sideToMove);
  game.play(move);
  return passed(player, mode);
}

/** Puts the session's game on the screen, and sets going whatever comes next. */
export function show(news = "", motion: Motion | null = null): void {
  const session = state.session.value;
  const { game, computer, isDemo } = session;
  cancelPlans();
  const pass = passIfForced(session);
  const position = positionOf(game);
  batch(() => {
    state.review.value = null;
    state.position.value = position;
    state.motion.value = motion;
    state.history.value = { canUndo: session.undoPlies > 0, canRedo: game.redoPlies > 0 };
    const sequel = position.winner === null ? pass : explainEnding(position, session.mode);
    state.say(`${news} ${sequel ?? ""}`.trim(), pass === null ? "plain" : "notable");
    if (position.kind !== "turnabout" || motion === null) {
      centreCursor();
    }
    renewAdvice();
  });

  const moving = motion === null ? 0 : motionMilliseconds(position, motion);
  if (motion !== null) {
    after(moving, () => land(pass !== null));
  }
  if (position.winner !== null && isDemo) {
    after(moving + DEMO_END_MILLISECONDS, () => startDemo(DEMO_KINDS[DEMO_KINDS.indexOf(game.kind) + 1]));
  } else if (position.winner === null && computer !== null && !session.isHuman(position.toMove)) {
    const wait = pause(pass === null ? REPLY_BEATS : PASS_BEATS);
    askComputer(computer, moving + (isDemo ? Math.max(wait, DEMO_MOVE_MILLISECONDS) : wait));
  }
}

function refuse(why: string): void {
  playSound("error");
  state.say(why, "error");
}

function playMove(move: number): void {
  const session = state.session.value;
  const before = state.position.value;
  try {
    session.game.play(move);
  } catch (error) {
    if (!(error instanceof C4Error)) {
      throw error;
    }
    refuse(`${capitalised(error.message)}.`);
    return;
  }
  const changes = session.game.lastChanges();
  show(movePlayed(before, move, session.mode, changes.flipped.length), { ...changes, player: before.toMove });
  session.store();
}

/** Enter, or a click on the board. */
export function playAimedMove(): void {
  if (state.mode.value === "demo") {
    state.dialog.value = "new";
  } else if (state.isHumanTurn.value) {
    playMove(aimedMove());
  } else if (state.position.value.winner === null && state.review.value === null) {
    state.say("Wait for the computer’s move.");
  }
}

/** Makes a session the one on the screen. The demonstration sets a game aside, and anything else replaces it. */
export function begin(next: Session, news = ""): void {
  const [current, aside] = [state.session.value, state.interrupted.value];
  const kept = next.isDemo ? (current.isDemo ? aside : current) : null;
  batch(() => {
    state.dialog.value = null;
    state.interrupted.value = kept;
    state.session.value = next;
    show(news);
  });
  for (const old of [current, aside]) {
    if (old !== kept && old !== next) {
      old?.game.close();
    }
  }
}

function randomPlayer(): Player {
  return Math.random() < 0.5 ? 1 : 2;
}

export function startDemo(kind: Kind = "connect"): void {
  const openDialog = state.dialog.value;
  begin(new Session(new Game({ kind, firstPlayer: randomPlayer() }), DEMO_PLAYER, true));
  state.dialog.value = openDialog; // one demonstration game follows another behind a menu
}

export function returnToDemo(): void {
  state.dialog.value = null;
  if (state.mode.value !== "demo") {
    startDemo(settings.value.kind);
  }
}

export function resume(): void {
  if (state.interrupted.value !== null) {
    begin(state.interrupted.value, "The game is resumed.");
  }
}

/** Starts a game as the settings describe it. */
export function startGame(): void {
  const { first, lastFirst } = settings.value;
  const alternate = lastFirst === null ? randomPlayer() : otherPlayer(lastFirst);
  const firstPlayer = first === "alternate" ? alternate : first;
  changeSettings({ lastFirst: firstPlayer });
  const game = new Game({ ...rulesOf(settings.value), firstPlayer });
  const session = new Session(game, computerFor(settings.value, game));
  begin(session);
  session.store();
}

/** Starts a game with the same rules and players as the one that has ended, which may have come from a file. */
export function startAnotherGame(): void {
  const { game, computer } = state.session.value;
  const { first } = settings.value;
  const next = game.clone().reset();
  next.firstPlayer = first === "alternate" ? otherPlayer(game.firstPlayer) : first;
  changeSettings({ lastFirst: next.firstPlayer });
  begin(new Session(next, computer));
  state.session.value.store();
}

export function undo(): void {
  if (state.history.value.canUndo) {
    state.session.value.undo();
    show("The move is taken back.");
    state.session.value.store();
  }
}

export function redo(): void {
  if (state.history.value.canRedo) {
    state.session.value.redo();
    show("The move is played again.");
    state.session.value.store();
  }
}
