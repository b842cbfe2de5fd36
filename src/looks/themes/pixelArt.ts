import type { Color, Look } from '../theme.js';

/** The colour of each letter in a drawing. A dot is left clear, and a capital is a shade of its small letter. */
const INKS: Record<string, Color> = {
  p: 'player',
  r: 'rival',
  f: 'food',
  l: 'leaf',
  e: 'enemy',
  b: 'bonus',
  m: 'magic',
  w: 'wall',
  o: 'light',
  x: 'dark',
};

const inkOf = (letter: string) => INKS[letter] ?? `${INKS[letter.toLowerCase()]} 40% dark`;

function draw(rows: string[]): Look {
  const percent = (count: number, of: number) => Math.round((1000 * count) / of) / 10;
  const pathOf = (run: RegExp) =>
    rows
      .flatMap((row, y) =>
        [...row.matchAll(run)].map(({ index, 0: { length } }) => {
          const [left, right] = [index, index + length].map((x) => percent(x, row.length));
          return `M${left} ${percent(y, rows.length)}H${right}V${percent(y + 1, rows.length)}H${left}z`;
        }),
      )
      .join('');
  const all = rows.join('');
  const often = (letter: string) => all.split(letter).length;
  const letters = [...new Set(all.replaceAll('.', ''))].sort((a, b) => often(b) - often(a));
  // The commonest colour lies under all others, or the board would show through the seams between them.
  return {
    shapes: letters.map((letter, i) => ({
      path: pathOf(i ? new RegExp(`${letter}+`, 'g') : /\w+/g),
      fill: inkOf(letter),
    })),
  };
}

const rowsOf = (drawing: string) => drawing.trim().split(/\s+/);

/** A look from a drawing in letters, with white space between its rows. */
export const pixels = (drawing: string): Look => draw(rowsOf(drawing));

/** The same from the left half of a drawing. Its last column is the middle. */
export const mirrored = (drawing: string): Look =>
  draw(rowsOf(drawing).map((row) => row + [...row].reverse().slice(1).join('')));
