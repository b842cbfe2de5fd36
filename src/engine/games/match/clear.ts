import type { Point } from '../../core/directions.js';
import { groupsOf, setsOff, type Piece, type Power, type Swap } from './board.js';

const PIECE_POINTS = 10;
const POWER_POINTS: Record<Power, number> = { row: 50, column: 50, bomb: 80, star: 150 };
/** Each fall that makes a new line raises the multiplier by one, up to this. */
export const MAX_CHAIN = 4;

/** What one step of a cascade takes from the board. */
export interface Clearing {
  /** Pieces that were in a line. Those that made a special piece go `into` its cell. */
  lined: (Piece & { into?: Point })[];
  /** Pieces that a special piece took, and the special pieces themselves. */
  blasted: Piece[];
  /** The special pieces that went off, and those that were made. */
  fired: Piece[];
  made: Piece[];
  /** The pieces that are left. */
  left: Piece[];
  points: number;
}

/** Whether a special piece takes another. A star takes one `kind`, or without one everything. */
function reaches({ power, x, y }: Piece, other: Piece, kind: Piece['kind']): boolean {
  if (power === 'row') return other.y === y;
  if (power === 'column') return other.x === x;
  if (power === 'bomb') return Math.abs(other.x - x) + Math.abs(other.y - y) <= 2;
  return kind === undefined || other.kind === kind;
}

/**
 * Works out what goes from a board, which it leaves as it is. `swap` has just been made, if any, and
 * `lit` are special pieces that go off by themselves.
 */
export function clearingOf(
  pieces: readonly Piece[],
  chain: number,
  swap?: Swap,
  lit: Piece[] = swap && setsOff(swap) ? swap : [],
): Clearing {
  const groups = groupsOf(pieces);
  const gone = new Set([...lit, ...groups.flatMap((group) => group.pieces)]);
  const starKind = (swap ?? [...gone, ...pieces]).find(({ kind }) => kind !== undefined)?.kind;
  // A set also visits what is added on the way, so one special piece sets off the next.
  for (const piece of gone) {
    if (!piece.power) continue;
    for (const other of pieces) if (reaches(piece, other, starKind)) gone.add(other);
  }

  const made: Piece[] = [];
  const lined = groups.flatMap(({ pieces: members, power }): Clearing['lined'] => {
    if (!power) return members;
    const heir = members.find((piece) => swap?.includes(piece)) ?? members[1]!;
    made.push({ ...heir, power, kind: power === 'star' ? undefined : heir.kind });
    const into = { x: heir.x, y: heir.y };
    return members.filter((piece) => piece !== heir).map((piece) => ({ ...piece, into }));
  });
  const extra = made.reduce((sum, { power }) => sum + POWER_POINTS[power!], 0);
  return {
    lined,
    blasted: [...gone].filter((piece) => !groups.some((group) => group.pieces.includes(piece))),
    fired: [...gone].filter(({ power }) => power),
    made,
    left: [...pieces.filter((piece) => !gone.has(piece)), ...made],
    points: gone.size * PIECE_POINTS * Math.min(chain, MAX_CHAIN) + extra,
  };
}
