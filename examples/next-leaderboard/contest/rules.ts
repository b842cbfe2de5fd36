import type { SnakeOptions } from 'grid-arcade/engine';

/** The page plays by these rules, and the server verifies by them. */
export const rules = { columns: 15, rows: 15 } satisfies Partial<SnakeOptions>;

export const MAX_NAME_LENGTH = 24;
