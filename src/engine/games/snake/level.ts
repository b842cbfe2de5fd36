import type { Point } from '../../core/directions.js';
import { MAX_SIDE, type Option } from '../../core/options.js';
import { refuse } from '../../core/refuse.js';

/** The most foods, and the most poisons, on a board. */
export const MAX_ITEMS = 1000;

/** Room for the largest board, however it is indented. */
const MAX_CHARACTERS = 2e6;

/** Throws an error about one cell. Lines and columns count from 1, at the level's first cell. */
export function refuseCell({ x, y }: Point, problem: string): never {
  throw new Error(`Option level, line ${y + 1}, column ${x + 1}: ${problem}.`);
}

const isEven = (lines: string[]) => lines.every(({ length }) => length === lines[0]!.length);

const isWall = (line = '') => /^#.*#$/.test(line);

/** A level's rows, without the blank lines, indentation and trailing spaces around them. */
function crop(text: string): string[] {
  const typed = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  const hasDots = text.includes('.');
  const inked = typed.map((line) => !!line.trim());
  const lines = typed.slice(inked.indexOf(true), inked.lastIndexOf(true) + 1);
  const trimmed = lines.map((line) => line.trim());
  if (hasDots && isEven(trimmed)) return trimmed;

  let [left, right] = [Infinity, 0];
  for (const line of lines) {
    if (line.trim()) left = Math.min(left, line.search(/\S/));
    right = Math.max(right, line.trimEnd().length);
  }
  const cropped = lines.map((line) => line.slice(left, right));
  // With neither dots nor walls in its corners, only an exact rectangle shows the board's size.
  return hasDots || (isWall(cropped[0]) && isWall(cropped.at(-1)))
    ? cropped
    : typed.filter(Boolean);
}

/** Declares the `level` option. Its check gives every way of typing a level one spelling. */
export const levelText: Option<string> = {
  default: '',
  check(text, name) {
    if (typeof text !== 'string' || text.length > MAX_CHARACTERS) {
      refuse(name, text, `text of up to ${MAX_CHARACTERS} characters`);
    }
    if (!text) return text;
    const lines = crop(text);
    const columns = lines[0]?.length ?? 0;
    if (Math.min(columns, lines.length) < 2 || Math.max(columns, lines.length) > MAX_SIDE) {
      refuse(name, `${columns}×${lines.length}`, `from 2×2 to ${MAX_SIDE}×${MAX_SIDE} cells`);
    }
    lines.forEach((line, y) => {
      const unknown = /[^. \xa0#@oO*xX%1-9]/u.exec(line);
      if (unknown) {
        const glyph = JSON.stringify(unknown[0]);
        refuseCell({ x: unknown.index, y }, `${glyph} is not one of . # @ o * x % 1-9`);
      }
      if (line.length !== columns) {
        const x = Math.min(line.length, columns);
        refuseCell(
          { x, y },
          `this row has ${line.length} cells, but the first has ${columns} (write . for an empty one)`,
        );
      }
    });
    return lines.map((line) => line.replace(/\s/g, '.').toLowerCase()).join('\n');
  },
};
