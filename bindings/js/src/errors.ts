/** libc4's failures as exceptions. */
import { native, textAt } from "./module.js";

const STATUSES = {
  NULL: -1,
  MEMORY: -2,
  OPTION: -3,
  STRUCT: -4,
  BUFFER: -5,
  UNSUPPORTED: -6,
  LIMIT: -7,
  SYSTEM: -8,
  MOVE_RANGE: -20,
  COLUMN_FULL: -21,
  GAME_OVER: -22,
  COLUMN_EMPTY: -23,
  NOT_OWN: -24,
  OCCUPIED: -25,
  NO_CAPTURE: -26,
  CANNOT_PASS: -27,
  NO_HISTORY: -28,
  SYNTAX: -40,
  ENCODING: -41,
  FLOATING: -42,
  COUNTS: -43,
  IMPOSSIBLE: -44,
  VERSION: -45,
  TRUNCATED: -46,
  DAMAGED: -47,
  MISMATCH: -48,
} as const;

/** @internal */
export const Status = { OK: 0, STOPPED: 1, NEED_INPUT: 2, END: 3, ...STATUSES } as const;

/** A `C4_ERROR_*` of the C library, less that prefix. Later releases may add more. */
export type ErrorCode = keyof typeof STATUSES;

const CODES = new Map<number, ErrorCode>(Object.entries(STATUSES).map(([code, status]) => [status, code as ErrorCode]));

/** A failure that libc4 reported, with its message. The call that failed has changed nothing. */
export class C4Error extends Error {
  override readonly name = "C4Error";
  /** What kind of failure it is, such as `"COLUMN_FULL"`. */
  readonly code: ErrorCode;
  /** The line of the fault in a text, from 1; or null. */
  readonly line: number | null;
  /** Its column, from 1; or null. */
  readonly column: number | null;

  /** @internal */
  constructor(status: number, detail: { message?: string; line?: number; column?: number } = {}) {
    const { message = "", line = 0, column = 0 } = detail;
    super(message === "" ? textAt(native.c4_status_text(status)) : message);
    this.code = CODES.get(status) ?? "SYSTEM";
    this.line = line === 0 ? null : line;
    this.column = column === 0 ? null : column;
  }
}

/** A use of an object that is closed, or that a search further up the stack is using. */
export class StateError extends Error {
  override readonly name = "StateError";
}

/** @internal Throws if a call that takes no `c4_error` has failed. */
export function check(status: number): void {
  if (status < Status.OK) {
    throw new C4Error(status);
  }
}
