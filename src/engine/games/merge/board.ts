import { COMPASS, DIRECTIONS, type Direction, type Point } from '../../core/directions.js';
import type { BoardOptions } from '../../core/game.js';

/** The first row of the pieces. The one above it shows the ladder. */
export const TOP = 1;

/** A tile in its cell. Its `rung` on the ladder is 0 for a 2, 1 for a 4, and so on. */
export interface Piece extends Point {
  id: number;
  rung: number;
}

export const valueOf = (rung: number) => 2 ** (rung + 1);

/** The rung of a power of two. */
export const rungOf = (value: number) => 30 - Math.clz32(value);

export const highestOf = (pieces: readonly Piece[]) => Math.max(...pieces.map(({ rung }) => rung));

export const pieceAt = (pieces: readonly Piece[], { x, y }: Point) =>
  pieces.find((piece) => piece.x === x && piece.y === y);

/** The cells that a piece can be in, row by row. */
export function cellsOf({ columns, rows }: BoardOptions): Point[] {
  return Array.from({ length: columns * (rows - TOP) }, (_, index) => ({
    x: index % columns,
    y: TOP + Math.floor(index / columns),
  }));
}

export const freeCells = (pieces: readonly Piece[], options: BoardOptions) =>
  cellsOf(options).filter((cell) => !pieceAt(pieces, cell));

/** What a move leaves: the pieces, those of them that it made, and the halves that went into those. */
export interface Slide {
  pieces: Piece[];
  made: Piece[];
  halves: Piece[];
}

/**
 * Slides the pieces, the foremost first; `undefined` if none would move. One that has just been
 * made does not merge again. Those get ids from `nextId` on.
 */
export function slide(
  board: readonly Piece[],
  direction: Direction,
  { columns, rows }: BoardOptions,
  nextId = 0,
): Slide | undefined {
  const way = COMPASS[direction];
  const edge = { x: way.x > 0 ? columns - 1 : 0, y: way.y > 0 ? rows - 1 : TOP };
  const lead = ({ x, y }: Point) => x * way.x + y * way.y;
  const [pieces, made, halves]: [Piece[], Piece[], Piece[]] = [[], [], []];
  /** The hindmost piece so far of each row or column. */
  const lasts: Piece[] = [];
  let hasMoved = false;
  for (const piece of [...board].sort((a, b) => lead(b) - lead(a))) {
    const lane = way.x ? piece.y : piece.x;
    const last = lasts[lane];
    const atEdge = { x: way.x ? edge.x : piece.x, y: way.y ? edge.y : piece.y };
    const { x, y } = last ? { x: last.x - way.x, y: last.y - way.y } : atEdge;
    let placed = { id: piece.id, rung: piece.rung, x, y };
    if (last?.rung === piece.rung && !made.includes(last)) {
      placed = { id: nextId + made.length, rung: last.rung + 1, x: last.x, y: last.y };
      pieces.splice(pieces.indexOf(last), 1);
      halves.push(last, { ...piece, x: last.x, y: last.y });
      made.push(placed);
    }
    hasMoved ||= lead(placed) !== lead(piece);
    lasts[lane] = placed;
    pieces.push(placed);
  }
  return hasMoved ? { pieces, made, halves } : undefined;
}

export const isStuck = (pieces: readonly Piece[], options: BoardOptions) =>
  !DIRECTIONS.some((direction) => slide(pieces, direction, options));

const MAX_COMBO = 5;

/** What a move scores, and the multiplier after it: each move that merges raises it, and any other resets it. */
export function scoreOf({ made }: Slide, combo: number) {
  return {
    points: combo * made.reduce((sum, { rung }) => sum + valueOf(rung), 0),
    combo: made.length ? Math.min(combo + 1, MAX_COMBO) : 1,
  };
}
