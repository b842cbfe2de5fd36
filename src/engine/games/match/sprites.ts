import { CELL } from '../../core/frame.js';
import type { Sprite } from '../../core/sprite.js';
import type { Piece } from './board.js';
import { piecesOf, showsHint, type MatchOptions, type MatchState } from './state.js';

export const tiles = {
  item: 'A',
  star: '*',
  row: '-',
  column: '|',
  bomb: '#',
  beam: '=',
  selected: '[',
  hint: '?',
};

type MatchSprite = Sprite<keyof typeof tiles>;

/** A square of some size around the middle of a cell. */
const around = ({ x, y }: Pick<Piece, 'x' | 'y'>, size: number) => ({
  x: (x + 0.5) * CELL - size / 2,
  y: (y + 0.5) * CELL - size / 2,
  width: size,
  height: size,
});

/** A power is a sprite of its own under the item, so that any picture in the item's place can have one. */
function spritesOf(piece: Piece, pose: Partial<MatchSprite>): MatchSprite[] {
  const { id, kind, power } = piece;
  const mark = power && { id: `${id} power`, tile: power, ...around(piece, CELL), ...pose };
  const item = { id, tile: 'item', variant: kind, ...around(piece, power ? 66 : 88), ...pose };
  return [mark, kind !== undefined && item].filter(Boolean) as MatchSprite[];
}

/** The light that a special piece sends along its row or column. */
function beamOf({ id, power, x, y }: Piece, { columns, rows }: MatchOptions): MatchSprite[] {
  const beam = { id: `${id} beam`, tile: 'beam' } as const;
  if (power === 'row') return [{ ...beam, x: 0, y: y * CELL, width: columns * CELL }];
  if (power !== 'column') return [];
  return [{ ...beam, x: x * CELL, y: 0, height: rows * CELL, facing: 'down' }];
}

function hintOf(state: MatchState): MatchSprite[] {
  const [a, b] = piecesOf(state, showsHint(state) ? state.hint : undefined);
  if (!a || !b) return [];
  const lie = a.y === b.y ? { width: 2 * CELL } : { height: 2 * CELL, facing: 'down' as const };
  return [{ id: 'hint', tile: 'hint', x: a.x * CELL, y: a.y * CELL, ...lie }];
}

export function sprites(state: MatchState, options: MatchOptions): MatchSprite[] {
  const { pieces, phase, selected, clearing } = state;
  const { lined = [], blasted = [], fired = [] } = clearing ?? {};
  const glide = { slide: true, easing: phase === 'fall' ? 'fall' : 'ease' } as const;
  return [
    ...pieces
      .filter(({ id }) => id === selected)
      .map((piece): MatchSprite => ({
        id: 'selected',
        tile: 'selected',
        ...around(piece, CELL),
        slide: false,
      })),
    // Pieces that make a special one are drawn into it, and those that it takes shrink away.
    ...lined.flatMap(({ into, ...piece }) =>
      into ? spritesOf({ ...piece, ...into }, { ...glide, scale: 0 }) : [],
    ),
    ...blasted.flatMap((piece) => spritesOf(piece, { scale: 0, rotation: 90 })),
    ...pieces.flatMap((piece) =>
      spritesOf(piece, { ...glide, scale: piece.id === selected ? 1.12 : 1 }),
    ),
    ...fired.flatMap((piece) => beamOf(piece, options)),
    ...hintOf(state),
  ];
}
