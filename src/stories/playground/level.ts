import { COMPASS, snake, start, type Game, type Point } from 'grid-arcade/engine';

/** What each brush writes in a level. */
export const BRUSHES = { Wall: '#', Food: '*', Poison: 'x', Portal: '1', Start: '@', Empty: '.' };

/** The name of a brush. */
export type Brush = keyof typeof BRUSHES;

/** An open board to start painting on. */
export const EMPTY_LEVEL = Array(14).fill('.'.repeat(18)).join('\n');

/** The most columns and rows that the playground takes. The kit itself takes far more. */
export const MAX_CELLS_A_SIDE = 100;

/** The most characters in a level, with room for indentation. */
export const MAX_LEVEL = 2 * MAX_CELLS_A_SIDE ** 2;

/** What a level's glyph stands for. */
export function brushOf(glyph: string) {
  if (glyph === 'o') return 'Body';
  if (/[1-9]/.test(glyph)) return 'Portal';
  if (glyph === '%') return 'Empty';
  return (Object.keys(BRUSHES) as Brush[]).find((name) => BRUSHES[name] === glyph) ?? 'Unknown';
}

/** A level's rows as the kit reads them. Of one that it refuses, they are the lines as typed. */
function linesOf(level: string): string[] {
  try {
    return snake.options.level.check(level, 'level').split('\n');
  } catch {
    const lines = level.trim().split(/\r\n?|\n/);
    return lines.map((line) => line.trim().replace(/\s/g, '.').toLowerCase());
  }
}

/** A level in its plainest spelling. */
export const tidy = (level: string) => linesOf(level).join('\n');

/** Whether a level is more than the playground takes. */
export const isTooLarge = (level: string) =>
  level.length > MAX_LEVEL ||
  linesOf(level).some((line, y) => line.length > MAX_CELLS_A_SIDE || y >= MAX_CELLS_A_SIDE);

/** A level's glyphs, row by row. Short rows are filled up with empty cells. */
export function cellsOf(level: string): string[][] {
  const rows = linesOf(level).map((line) => [...line]);
  const length = Math.max(1, ...rows.map((row) => row.length));
  return rows.map((row) => Array.from({ length }, (_, x) => row[x] ?? '.'));
}

/** Why a game cannot start, and the level's cell that is to blame, if one is. */
export interface Fault {
  message: string;
  cell?: Point;
}

/** What the kit has against these rules. */
export function faultOf(game: Game, rules: object): Fault | undefined {
  try {
    start(game, rules);
  } catch (error) {
    const { message } = error as Error;
    const [, line, column] = /line (\d+), column (\d+)/.exec(message) ?? [];
    const cell = line && column ? { x: +column - 1, y: +line - 1 } : undefined;
    return { message: message.replace('Option level, line', 'Line'), cell };
  }
}

const digitsWithEnds = (level: string, ends: number) =>
  [...'123456789'].filter((digit) => level.split(digit).length - 1 === ends);

/** The digit of a portal that has only one end so far. */
export const openPortal = (level: string): string | undefined => digitsWithEnds(level, 1)[0];

/** A level that can be played while a portal still waits for its other end. */
export const withoutOpenPortals = (level: string) =>
  digitsWithEnds(level, 1).reduce((text, digit) => text.replace(digit, '.'), level);

const headsOf = (cells: string[][]): Point[] =>
  cells.flatMap((row, y) => row.flatMap((glyph, x) => (glyph === '@' ? { x, y } : [])));

/** Removes the snake that has this cell: a body that had lost a cell would join no head. */
function removeSnake(cells: string[][], from: Point) {
  const stack = [from];
  let hasHead = false;
  while (stack.length) {
    const { x, y } = stack.pop()!;
    const glyph = cells[y]?.[x];
    if (glyph !== 'o' && (glyph !== '@' || hasHead)) continue;
    hasHead ||= glyph === '@';
    cells[y]![x] = '.';
    stack.push(...Object.values(COMPASS).map((way) => ({ x: x + way.x, y: y + way.y })));
  }
}

/**
 * A level after one dab. Portals are numbered in pairs. Once every player has a start, a new one
 * replaces the nearest.
 */
export function paint(level: string, cell: Point, brush: Brush, players: number): string {
  const cells = cellsOf(level);
  const { x, y } = cell;
  const glyph =
    brush === 'Portal' ? (openPortal(level) ?? digitsWithEnds(level, 0)[0]) : BRUSHES[brush];
  if (!glyph || !cells[y]?.[x]) return level;
  if (brushOf(cells[y][x]) !== brush) {
    const starts = Math.max(players, headsOf(cells).length);
    removeSnake(cells, cell);
    const distance = (head: Point) => Math.hypot(head.x - x, head.y - y);
    const heads = headsOf(cells).sort((a, b) => distance(a) - distance(b));
    if (brush === 'Start' && heads.length >= starts) removeSnake(cells, heads[0]!);
    cells[y][x] = glyph;
  }
  const painted = cells.map((row) => row.join('')).join('\n');
  return painted === tidy(level) ? level : painted;
}
