import type { Point } from '../../core/directions.js';
import type { BoardOptions } from '../../core/game.js';

/** What a special piece clears: its row, its column, the cells around it, or all of one kind. */
export type Power = 'row' | 'column' | 'bomb' | 'star';

/** A piece in its cell. A new one waits above the board until it falls. A star has no kind. */
export interface Piece {
  id: number;
  x: number;
  y: number;
  kind: number | undefined;
  power?: Power;
}

export type Swap = [Piece, Piece];
export type Random = (count: number) => number;

/** The pieces by row and column. */
type Rows = (Piece | undefined)[][];

function rowsOf(pieces: readonly Piece[]): Rows {
  const rows: Rows = [];
  for (const piece of pieces) if (piece.y >= 0) (rows[piece.y] ??= [])[piece.x] = piece;
  return rows;
}

/** The pieces of one kind that lie side by side with a piece along an axis, itself included. */
function runThrough(rows: Rows, piece: Piece, dx: number, dy: number): Piece[] {
  const run = [piece];
  if (piece.kind === undefined) return run;
  for (const way of [-1, 1]) {
    const after = ({ x, y }: Piece) => rows[y + way * dy]?.[x + way * dx];
    for (let next = after(piece); next?.kind === piece.kind; next = after(next)) run.push(next);
  }
  return run;
}

const linesThrough = (rows: Rows, piece: Piece) =>
  [runThrough(rows, piece, 1, 0), runThrough(rows, piece, 0, 1)].filter((run) => run.length >= 3);

/** Lines of three or more that cross count as one group, which may earn a special piece. */
export interface Group {
  pieces: Piece[];
  power?: Power;
}

function powerOf(lines: Piece[][]): Power | undefined {
  const isLevel = ([first, second]: Piece[]) => first!.y === second!.y;
  if (lines.some((line) => line.length >= 5)) return 'star';
  if (lines.some(isLevel) && !lines.every(isLevel)) return 'bomb';
  if (lines[0]!.length === 4) return isLevel(lines[0]!) ? 'row' : 'column';
}

/** Every group on the board. */
export function groupsOf(pieces: readonly Piece[]): Group[] {
  const rows = rowsOf(pieces);
  const groups: Group[] = [];
  for (const piece of pieces) {
    if (groups.some((group) => group.pieces.includes(piece))) continue;
    const members = new Set([piece]);
    const lines: Piece[][] = [];
    // A set also visits what is added on the way.
    for (const member of members) {
      for (const line of linesThrough(rows, member)) {
        lines.push(line);
        for (const other of line) members.add(other);
      }
    }
    if (lines.length) groups.push({ pieces: [...members], power: powerOf(lines) });
  }
  return groups;
}

export const areNeighbours = (a: Point, b: Point) =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;

export function exchange([a, b]: Swap): void {
  [a.x, a.y, b.x, b.y] = [b.x, b.y, a.x, a.y];
}

/** Whether a swap sets off special pieces, and so needs no line: a star with anything, or two others. */
export const setsOff = ([a, b]: Swap) =>
  a.power === 'star' || b.power === 'star' || !!(a.power && b.power);

function makesLine(rows: Rows, [a, b]: Swap): boolean {
  const moved = [
    { ...a, x: b.x, y: b.y },
    { ...b, x: a.x, y: a.y },
  ];
  const swapped = rows.map((row) => [...row]);
  for (const piece of moved) swapped[piece.y]![piece.x] = piece;
  return moved.some((piece) => linesThrough(swapped, piece).length);
}

/** Every swap that would clear something. */
export function movesOf(pieces: readonly Piece[]): Swap[] {
  const rows = rowsOf(pieces);
  return pieces
    .flatMap((piece) =>
      [rows[piece.y]![piece.x + 1], rows[piece.y + 1]?.[piece.x]].flatMap((other): Swap[] =>
        other ? [[piece, other]] : [],
      ),
    )
    .filter((swap) => setsOff(swap) || makesLine(rows, swap));
}

/** Lets the pieces fall into the gaps. Returns how many rows the longest fall is. */
export function fall(pieces: readonly Piece[], { rows }: BoardOptions): number {
  const floors: number[] = [];
  let longest = 0;
  for (const piece of [...pieces].sort((a, b) => b.y - a.y)) {
    const y = (floors[piece.x] ?? rows) - 1;
    longest = Math.max(longest, y - piece.y);
    piece.y = y;
    floors[piece.x] = y;
  }
  return longest;
}

/** Changes the kinds of some of the pieces, where it can, so that they are in no line. */
export function breakLines(pieces: readonly Piece[], changeable: readonly Piece[], kinds: number) {
  const rows = rowsOf(pieces);
  for (const piece of changeable) {
    for (let tries = 0; tries < kinds && linesThrough(rows, piece).length; tries++) {
      piece.kind = (piece.kind! + 1) % kinds;
    }
  }
}

/** Mixes the pieces until they make no line and leave a move. The smallest board has three of some kind. */
export function shuffle(pieces: readonly Piece[], kinds: number, random: Random): void {
  do {
    pieces.forEach((piece, index) => exchange([piece, pieces[random(index + 1)]!]));
    breakLines(pieces, pieces, kinds);
  } while (groupsOf(pieces).length || !movesOf(pieces).length);
}
