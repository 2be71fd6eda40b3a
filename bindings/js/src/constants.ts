/** libc4's constants, less their `C4_`. test/layout.test.js compares them with the headers. */
export const C4 = {
  NO_MOVE: -1,
  MAX_VARIATION: 32,
  PLANES: 3,
  CHANGE_FILLED: 0,
  CHANGE_MOVED: 1,
  CHANGE_REMOVED: 2,
  CHANGE_FLIPPED: 3,
  SCORE_UNKNOWN: -32767,
  SCORE_ILLEGAL: -32768,
  TEXT_ZERO_BASED: 1,
  PERFT_DISTINCT: 1,
  SOLVE_WEAK: 1,
  SOLVER_NO_BOOK: 256,
  AI_NO_BOOK: 256,
  READ_SCORES: 256,
  READ_NO_HEADER: 512,
} as const;
