import type { Point } from 'grid-arcade/engine';

/** What each brush writes in a level. */
export const BRUSHES = { Wall: '#', Food: '*', Poison: 'x', Portal: '1', Start: '@', Empty: '.' };

/** The name of a brush. */
export type Brush = keyof typeof BRUSHES;

/** An open board to start painting on. */
export const EMPTY_LEVEL = Array(14).fill('.'.repeat(18)).join('\n');

/** The brush that a level's glyph stands for. */
export const brushOf = (glyph: string) =>
  (Object.keys(BRUSHES) as Brush[]).find((name) => BRUSHES[name] === glyph) ??
  (glyph === 'o' ? 'Body' : 'Portal');

const digitsWithEnds = (level: string, ends: number) =>
  [...'123456789'].filter((digit) => level.split(digit).length - 1 === ends);

/** The digit of a portal that has only one end so far. */
export const openPortal = (level: string): string | undefined => digitsWithEnds(level, 1)[0];

/** A level after one dab. A new start replaces the old one, and portals are numbered in pairs. */
export function paint(level: string, { x, y }: Point, brush: Brush): string {
  const at = y * (level.indexOf('\n') + 1) + x;
  if (brushOf(level[at]!) === brush) return level;
  const glyph =
    brush === 'Portal' ? (openPortal(level) ?? digitsWithEnds(level, 0)[0]) : BRUSHES[brush];
  // A body that has lost a cell would join no head, so it goes as a whole.
  const touchesSnake = brush === 'Start' || /[@o]/.test(level[at]!);
  const base = touchesSnake ? level.replace(/[@o]/g, '.') : level;
  return glyph ? base.slice(0, at) + glyph + base.slice(at + 1) : level;
}

/** A level that can be played while a portal still waits for its other end. */
export const withoutOpenPortals = (level: string) =>
  digitsWithEnds(level, 1).reduce((text, digit) => text.replace(digit, '.'), level);
