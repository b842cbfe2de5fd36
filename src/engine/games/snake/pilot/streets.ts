const IN_BLOCK = 16;
const ON_RIM = 32;

/**
 * The way along one axis from the cell that is `along` of `length` on it, and `across` of
 * `breadth` on the other: 1, −1, or 0 where the street is closed.
 */
function way(along: number, length: number, across: number, breadth: number, spin: number) {
  const isSpare = across === (breadth & ~1);
  const step = (isSpare ? across - 1 : across) & 1 ? -spin : spin;
  const next = along + step;
  if (next < 0 || next >= length) return 0;
  // An odd side leaves a line over. The blocks beside it bulge out, and go round through it.
  const staysInBlock = next >> 1 === along >> 1;
  if (isSpare) return staysInBlock || Math.max(along, next) === (length & ~1) ? step : 0;
  return staysInBlock && breadth & 1 && across === breadth - 2 ? 0 : step;
}

/**
 * One-way streets: rows run right and left by turns, and columns up and down. That makes each
 * 2×2 block a roundabout, with two exits from a cell: on round the block, or into the next one.
 *
 *     → → → →     ↑ ↓ ↑ ↓
 *     ← ← ← ←     ↑ ↓ ↑ ↓
 *
 * An exit is given as what it adds to a cell's number, and as 0 if there is none.
 */
export class Streets {
  /** The size of the part of the board that whole blocks cover. */
  private readonly width: number;
  private readonly height: number;
  /** What `signsAt` has worked out so far. */
  private readonly signs: Uint8Array;

  /** `spin` is 1 for roundabouts that run clockwise, and −1 for their mirror image. */
  constructor(
    private readonly columns: number,
    private readonly rows: number,
    private readonly spin: number,
  ) {
    this.width = columns & ~1;
    this.height = rows & ~1;
    this.signs = new Uint8Array(columns * rows);
  }

  rowExit(cell: number): number {
    return (this.signsAt(cell) & 3) - 1;
  }

  columnExit(cell: number): number {
    return (((this.signsAt(cell) >> 2) & 3) - 1) * this.columns;
  }

  /** Whether a street leads from one cell straight to another. */
  leads(from: number, to: number): boolean {
    return to - from === this.rowExit(from) || to - from === this.columnExit(from);
  }

  /** Whether a cell is in a block, and not in a line that is left over. */
  isInBlock(cell: number): boolean {
    return (this.signsAt(cell) & IN_BLOCK) > 0;
  }

  /** Whether a cell is on the rim of the blocks, or beyond it. */
  isOnRim(cell: number): boolean {
    return (this.signsAt(cell) & ON_RIM) > 0;
  }

  /** Whether the blocks end at a cell, for a snake that goes on by `exit`. */
  endsAt(cell: number, exit: number): boolean {
    if (!this.isOnRim(cell)) return false;
    if (exit === 1) return cell % this.columns >= this.width - 1;
    if (exit === -1) return cell % this.columns === 0;
    return cell + exit < 0 || cell + exit >= this.height * this.columns;
  }

  /** The highest `rank` of a cell on the rim of the blocks. */
  highestOnRim(rank: (cell: number) => number): number {
    const { columns, width, height } = this;
    let highest = 0;
    for (let x = 0; x < width; x++) {
      highest = Math.max(highest, rank(x), rank((height - 1) * columns + x));
    }
    for (let y = 0; y < height; y++) {
      highest = Math.max(highest, rank(y * columns), rank(y * columns + width - 1));
    }
    return highest;
  }

  /** All that is known of a cell, in one byte: two bits for each exit, and the two flags. */
  private signsAt(cell: number): number {
    this.signs[cell] ||= this.paintSigns(cell);
    return this.signs[cell];
  }

  private paintSigns(cell: number): number {
    const { columns, rows, width, height, spin } = this;
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    return (
      (way(x, columns, y, rows, spin) + 1) |
      ((way(y, rows, x, columns, -spin) + 1) << 2) |
      (x < width && y < height ? IN_BLOCK : 0) |
      (x && y && x < width - 1 && y < height - 1 ? 0 : ON_RIM)
    );
  }
}
