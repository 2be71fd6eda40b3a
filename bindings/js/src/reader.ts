/** Files of positions. */
import { flag, onlyKnown } from "./arguments.js";
import { Call, bytesOf } from "./call.js";
import { C4 } from "./constants.js";
import { C4Error, Status } from "./errors.js";
import { Game, type GameOptions, type NotationOptions, RULE_NAMES, notationFlags } from "./game.js";
import { native, textAt } from "./module.js";
import { Handle, Resource, adopt, handleOf } from "./resource.js";
import { READER_OPTIONS, RECORD } from "./structs.js";

export interface ReadOptions extends GameOptions, NotationOptions {
  /** Scores are expected, so the last field of a line such as `7 2` is one. */
  scores?: boolean | undefined;
  /** Pass over a title or header row. Default true. */
  header?: boolean | undefined;
}

/** One line of a file: a game, which is the caller's to close, or else the reason why it is none. */
export type PositionRecord = {
  /** From 1. */
  readonly line: number;
  /** The position as given, with commas for inner white space. */
  readonly position: string;
  /** The score that the line expects. */
  readonly score: number | null;
} & ({ readonly game: Game; readonly error: null } | { readonly game: null; readonly error: C4Error });

class Reader extends Resource {
  constructor(bytes: Uint8Array, flags: number) {
    super();
    Call.make((call) => {
      const options = call.struct(READER_OPTIONS, { flags });
      const reader = call.receive((made, error) => native.c4_reader_create(options, made, error));
      adopt(this, new Handle("reader", reader, native.c4_reader_destroy));
      call.run((error) => native.c4_reader_feed(reader, ...call.input("the file", bytes), error));
      native.c4_reader_finish(reader);
    });
  }

  /** Reads the next line by way of `scratch`, or gives null at the end. */
  next(rules: Game, scratch: Game): PositionRecord | null {
    return Call.make((call) => {
      const record = call.struct(RECORD);
      const given = [call.claim(this, "reader"), call.share(rules, "Game"), handleOf(scratch).writable, record];
      const place = (): Pick<PositionRecord, "line" | "position" | "score"> => {
        const { line, hasScore, score, position } = RECORD.read(record);
        return { line, position: position === 0 ? "" : textAt(position), score: hasScore === 0 ? null : score };
      };
      try {
        const status = call.run((error) => native.c4_reader_next(...given, error));
        return status === Status.END ? null : { ...place(), game: scratch.clone(), error: null };
      } catch (error) {
        if (!(error instanceof C4Error) || error.code === "MEMORY") {
          throw error;
        }
        return { ...place(), game: null, error };
      }
    });
  }
}

/**
 * Reads positions, one a line, each with an optional expected score. It copes with UTF-8 and UTF-16, any line ending,
 * blank lines and `#` comments, and it goes on after a bad line.
 */
export function* readPositions(
  file: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Generator<PositionRecord, void> {
  const { zeroBased, scores, header, ...ruleOptions } = onlyKnown(options, [
    ...RULE_NAMES,
    "zeroBased",
    "scores",
    "header",
  ]);
  const flags =
    notationFlags({ zeroBased }) |
    (flag("scores", scores) ? C4.READ_SCORES : 0) |
    (flag("header", header, true) ? 0 : C4.READ_NO_HEADER);
  const open: Resource[] = [];
  const kept = <Kept extends Resource>(resource: Kept): Kept => (open.push(resource), resource);
  try {
    const rules = kept(new Game(ruleOptions));
    const scratch = kept(rules.clone());
    const reader = kept(new Reader(bytesOf("the file", file), flags));
    for (let record = reader.next(rules, scratch); record !== null; record = reader.next(rules, scratch)) {
      yield record;
    }
  } finally {
    for (const resource of open) {
      resource.close();
    }
  }
}
