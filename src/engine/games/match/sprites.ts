import { CELL } from '../../core/frame.js';
import type { Sprite } from '../../core/sprite.js';
import type { Piece } from './board.js';
import type { Clearing } from './clear.js';
import { piecesOf, showsHint, type MatchOptions, type MatchState } from './state.js';

export const tiles = {
  item: 'A',
  star: '*',
  row: '-',
  column: '|',
  bomb: '#',
  beam: '=',
  wave: 'o',
  spark: '+',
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

/** The light that a special piece sends out: along its row or column, or all around. */
function blastOf(piece: Piece, { columns, rows }: MatchOptions): MatchSprite {
  const { power, x, y } = piece;
  const id = `${piece.id} blast`;
  if (power === 'row') return { id, tile: 'beam', x: 0, y: y * CELL, width: columns * CELL };
  if (power === 'column') {
    return { id, tile: 'beam', x: x * CELL, y: 0, height: rows * CELL, facing: 'down' };
  }
  return { id, tile: 'wave', ...around(piece, (power === 'bomb' ? 4 : 6) * CELL) };
}

const sparkOf = (piece: Piece): MatchSprite => ({
  id: `${piece.id} spark`,
  tile: 'spark',
  variant: piece.kind,
  ...around(piece, 130),
});

function hintOf(state: MatchState): MatchSprite[] {
  const [a, b] = piecesOf(state, showsHint(state) ? state.hint : undefined);
  if (!a || !b) return [];
  const lie = a.y === b.y ? { width: 2 * CELL } : { height: 2 * CELL, facing: 'down' as const };
  return [{ id: 'hint', tile: 'hint', x: a.x * CELL, y: a.y * CELL, ...lie }];
}

export function sprites(state: MatchState, options: MatchOptions): MatchSprite[] {
  const { pieces, phase, selected, clearing } = state;
  const { lined = [], blasted = [], fired = [], made = [] } = clearing ?? {};
  const gone: Clearing['lined'] = [...lined, ...blasted];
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
    // Pieces that go shrink away, and those that make a special one are drawn into it.
    ...(phase === 'clear' ? gone : []).flatMap(({ into, ...piece }) =>
      spritesOf({ ...piece, ...into }, { ...glide, scale: 0 }),
    ),
    ...pieces.flatMap((piece) =>
      spritesOf(piece, { ...glide, scale: piece.id === selected ? 1.12 : 1 }),
    ),
    ...[...gone.filter(({ into }) => !into), ...made].map(sparkOf),
    ...fired.map((piece) => blastOf(piece, options)),
    ...hintOf(state),
  ];
}
