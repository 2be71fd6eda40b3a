/** One game and who is playing it. */
import { Ai, Game, type Player } from "c4engine";
import * as v from "valibot";
import { atPly, isPass, playerOf } from "./position.js";
import { Stored, checked } from "./storage.js";
import type { Mode } from "./words.js";

const SessionSchema = v.object({ saved: v.string(), computer: v.nullable(v.string()) });
const store = new Stored("c4engine.game", "The stored copy of your last game");

export class Session {
  /** @param computer The spec of the AI that plays blue, or both colours in the demonstration. */
  constructor(
    readonly game: Game,
    readonly computer: string | null,
    readonly isDemo = false,
  ) {}

  /** The game that was being played on the last visit. */
  static restore(): Session | null {
    return store.read((data) => {
      const { saved, computer } = checked(SessionSchema, data);
      if (computer !== null) {
        new Ai(computer).close(); // throws if the spec is damaged
      }
      return new Session(Game.load(saved), computer);
    });
  }

  store(): void {
    if (!this.isDemo) {
      store.write({ saved: this.game.save(), computer: this.computer });
    }
  }

  get mode(): Mode {
    return this.isDemo ? "demo" : this.computer === null ? "duo" : "solo";
  }

  isHuman(player: Player): boolean {
    return this.mode === "duo" || (this.mode === "solo" && player === 1);
  }

  /** Whether a person has a move to choose. */
  awaitsHuman(game = this.game): boolean {
    return game.result === null && this.isHuman(playerOf(game, game.sideToMove)) && !isPass(game, game.legalMoves()[0]);
  }

  /** The plies back to a person's last choice, or 0 if there has been none. */
  get undoPlies(): number {
    return this.isDemo
      ? 0
      : atPly(this.game, this.game.plies, (earlier) => {
          while (earlier.plies > 0) {
            if (this.awaitsHuman(earlier.undo())) {
              return this.game.plies - earlier.plies;
            }
          }
          return 0;
        });
  }

  undo(): void {
    for (let plies = this.undoPlies; plies > 0; plies--) {
      this.game.undo();
    }
  }

  /** Plays again up to a person's next choice. */
  redo(): void {
    do {
      this.game.redo();
    } while (this.game.redoPlies > 0 && !this.awaitsHuman());
  }
}
