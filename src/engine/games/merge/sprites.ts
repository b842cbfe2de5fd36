import { clamp } from '../../core/clamp.js';
import { CELL } from '../../core/frame.js';
import type { BoardOptions } from '../../core/game.js';
import type { Sprite } from '../../core/sprite.js';
import { highestOf, pieceAt, rungOf, valueOf, type Piece } from './board.js';

/** The rungs that have an `item` of their own, up to 2048. Higher ones are written as numbers. */
export const ITEMS = 11;
/** The most rungs that the ladder shows at once. */
const SHOWN = 7;

export const tiles = {
  item: 'A',
  number: '#',
  plate: 'a',
  slot: '_',
  flag: '!',
  spark: '+',
  hint: '<',
};

type MergeSprite = Sprite<keyof typeof tiles>;

/** The item is a sprite of its own on a plate, so that any picture in its place is still a tile. */
function tileAt(
  id: number | string,
  rung: number,
  x: number,
  y: number,
  size: number,
): MergeSprite[] {
  const around = (side: number, lift = 0) => ({
    x: x - side / 2,
    y: y - side / 2 - lift,
    width: side,
    height: side,
    slide: true,
    easing: 'ease' as const,
  });
  const face = { id, ...around(Math.round(0.68 * size), Math.round(0.03 * size)) };
  return [
    { id: `${id} plate`, tile: 'plate', variant: Math.min(rung, ITEMS), ...around(size) },
    rung < ITEMS
      ? { ...face, tile: 'item', variant: rung }
      : { ...face, tile: 'number', text: valueOf(rung) },
  ];
}

function sparkAt(
  id: number | string,
  rung: number,
  x: number,
  y: number,
  size: number,
): MergeSprite {
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return { id: `${id} spark`, tile: 'spark', variant: rung, ...box };
}

/** The rungs around the highest one reached, rising to the right. Those still to come are small. */
function ladderOf(highest: number, { columns, goal }: BoardOptions & { goal: number }) {
  const top = goal ? rungOf(goal) : Infinity;
  const count = Math.min(top + 1, SHOWN);
  const first = clamp(highest + 3 - count, 0, top + 1 - count);
  const pitch = (columns * CELL - 12) / count;
  const size = Math.min(Math.round(0.84 * pitch), 46);
  return Array.from({ length: count }, (_, step): MergeSprite[] => {
    const rung = first + step;
    const [x, y] = [
      Math.round(6 + (step + 0.5) * pitch),
      72 - Math.round((22 * step) / (count - 1)),
    ];
    const pose = { scale: rung > highest ? 0.62 : 1 };
    const tile = tileAt(`rung ${rung}`, rung, x, y, size).map((sprite) => ({ ...sprite, ...pose }));
    const flag = { id: 'flag', tile: 'flag', x: x - 10, y: y - 46, width: 32, height: 32 } as const;
    const spark = sparkAt(`rung ${rung}`, rung, x, y, 2 * size);
    return [...(rung === top ? [flag] : []), ...(rung === highest ? [spark] : []), ...tile];
  }).flat();
}

/** Halves stay for one move, to be seen sliding under the piece that they made. */
export function sprites(
  { pieces, halves, moves }: { pieces: Piece[]; halves: Piece[]; moves: number },
  options: BoardOptions & { goal: number },
): MergeSprite[] {
  const spritesOf = (piece: Piece) => {
    const place = [piece.id, piece.rung, (piece.x + 0.5) * CELL, (piece.y + 0.5) * CELL] as const;
    const isMade = !halves.includes(piece) && pieceAt(halves, piece);
    return [...(isMade ? [sparkAt(...place, 145)] : []), ...tileAt(...place, 92)];
  };
  const between = { x: ((options.columns - 1) * CELL) / 2, y: (options.rows - 1) * CELL };
  return [
    ...ladderOf(highestOf(pieces), options),
    ...(moves ? [] : [{ id: 'hint', tile: 'hint', ...between } as const]),
    ...[...halves, ...pieces].sort((a, b) => a.id - b.id).flatMap(spritesOf),
  ];
}
