// What the reader refuses, so that no text can exhaust the memory.

/** Bytes of a file, or characters of a string. */
export const MAX_TEXT_SIZE = 200_000_000;

/** Brackets within brackets. */
export const MAX_DEPTH = 32;

export const MAX_BOARDS = 5_000_000;

/** Lines, and brackets that hold no others. */
export const MAX_PIECES = 30_000_000;

/** Rows of grids, pairs or lone numbers, with nothing but blank lines between them. */
export const MAX_RUN = 10_000_000;

/** Words and numbers in one piece, unless it is a plain list of numbers, a dictionary or FEN. */
export const MAX_TOKENS = 2_500_000;
