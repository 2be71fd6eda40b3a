/** Saving and loading, in the library's format. */
import { Game } from "c4engine";
import { causeOf, dismiss, notify } from "./notices.js";
import { computerFor } from "./opponent.js";
import { begin } from "./play.js";
import { Session } from "./session.js";
import { settings } from "./settings.js";
import { say, session } from "./state.js";

/** Enough for the library to say that a file is too long, without reading all of a huge one. */
const MOST_BYTES_READ = 4 << 20;
const DOWNLOAD_MILLISECONDS = 60000;

export function saveFile(): void {
  const { game } = session.value;
  const link = document.createElement("a");
  link.download = `${game.kind}-turn-${game.turn}.c4game`;
  link.href = URL.createObjectURL(new Blob([game.save()], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
  say(`The game is saved as ${link.download}.`);
}

async function loadFile(file: File): Promise<void> {
  let game: Game;
  try {
    game = Game.load(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
  } catch (error) {
    notify({ topic: "file", text: `“${file.name}” cannot be loaded: ${causeOf(error)}.` });
    return;
  }
  dismiss("file");
  begin(new Session(game, computerFor(settings.value, game)), `“${file.name}” is loaded.`);
  session.value.store();
}

const picker = document.createElement("input");
picker.type = "file";
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  if (file !== undefined) {
    void loadFile(file);
  }
  picker.value = ""; // or choosing the same file again would be no change
});

export function chooseFile(): void {
  picker.click();
}
