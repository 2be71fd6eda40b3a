/** The worker: it runs one task at a time. */
import { Game } from "c4engine";
import { type Reply, type Request, TASKS } from "./tasks.js";

function reply(message: Reply): void {
  self.postMessage(message);
}

self.onmessage = ({ data: { task, saved, spec } }: MessageEvent<Request>): void => {
  let game: Game | undefined;
  try {
    game = Game.load(saved);
    for (const answer of TASKS[task](game, spec)) {
      reply({ type: "answer", answer });
    }
    reply({ type: "done" });
  } catch (error) {
    reply({ type: "failure", cause: error instanceof Error ? error.message : String(error) });
  } finally {
    game?.close();
  }
};

// A request that came while the WebAssembly was loading would have found no listener.
reply({ type: "ready" });
