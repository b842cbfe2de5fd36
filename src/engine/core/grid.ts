import { diff, emptyChunk, nthZero, read, shiftFor, write, zerosBefore } from './chunks.js';
import type { Chunk, Value } from './chunks.js';
import type { Point } from './directions.js';
import { anyOf, checkKeys, checkText, refuse } from './refuse.js';

/**
 * A cell is stored as a code of 16 bits: its links above these bits, its tile's number within them.
 * A cell with text is stored as a string, whose first character is that code.
 */
const TILE_BITS = 12;
const TILE_MASK = (1 << TILE_BITS) - 1;

/** What a cell may hold beside its tile. */
export interface CellDetails {
  /** The sides on which it joins its neighbours: a sum of `COMPASS[direction].link`. */
  readonly links?: number;
  /** Written over the tile's art, at a size that fits the cell. */
  readonly text?: string | number;
}

/** All of a grid's cells at one moment. It shares them with the grid, so it costs nothing to take. */
export type Snapshot = Readonly<Chunk>;

function encode(tile: number, details: number | CellDetails): Value {
  if (typeof details === 'number') return tile | ((details & 15) << TILE_BITS);
  checkKeys(details, ['links', 'text'], "A cell's details");
  const { links = 0, text = '' } = details;
  checkText(text, "A cell's text");
  const code = encode(tile, links) as number;
  return text === '' ? code : String.fromCharCode(code) + text;
}

/** The layer of a frame that holds what sits in a cell. A game edits it in `init` and `step`. */
export class Grid<Tile extends string = string> {
  private constructor(
    readonly columns: number,
    readonly rows: number,
    /** Tile names by number; 0 is the empty cell. */
    private readonly tiles: readonly (Tile | undefined)[],
    private readonly shift: number,
    private root: Chunk,
    /** What this draft began from. A frame's grid has none, and cannot be written. */
    private base?: Chunk,
  ) {}

  /** @internal */
  static empty<Tile extends string>(columns: number, rows: number, tiles: Tile[]): Grid<Tile> {
    const shift = shiftFor(columns * rows);
    return new Grid(columns, rows, [undefined, ...tiles], shift, emptyChunk(shift));
  }

  /** @internal A draft that shares this grid's cells until they are written. */
  edit(): Grid<Tile> {
    return new Grid(this.columns, this.rows, this.tiles, this.shift, this.root, this.root);
  }

  /** @internal Ends a draft. */
  seal(): this {
    this.base = undefined;
    return this;
  }

  /** How many cells are empty. */
  get free(): number {
    return this.columns * this.rows - this.root.used;
  }

  /** Whether (x, y) is a cell of the board. */
  has(x: number, y: number): boolean {
    return x >>> 0 === x && y >>> 0 === y && x < this.columns && y < this.rows;
  }

  /** The tile in a cell; `undefined` if it is empty or off the board. */
  get(x: number, y: number): Tile | undefined {
    return this.tiles[this.code(x, y) & TILE_MASK];
  }

  /** The sides on which a cell joins its neighbours: a sum of `COMPASS[direction].link`. */
  links(x: number, y: number): number {
    return this.code(x, y) >> TILE_BITS;
  }

  /** The text on a cell's tile, if it has any. */
  text(x: number, y: number): string | undefined {
    const value = this.value(x, y);
    return typeof value === 'string' ? value.slice(1) : undefined;
  }

  /** Puts a tile in a cell, or empties it with `undefined`. A number for `details` is its links. */
  set(x: number, y: number, tile: Tile | undefined, details: number | CellDetails = 0): void {
    const { columns, rows, tiles } = this;
    const base = this.checkDraft();
    const number = tiles.indexOf(tile);
    if (number < 0) refuse('A tile', tile, anyOf(tiles.slice(1)));
    if (!this.has(x, y)) throw new Error(`Cell (${x}, ${y}) is off the ${columns}×${rows} board.`);
    const value = number ? encode(number, details) : 0;
    this.root = write(this.root, base, this.shift, y * columns + x, value);
  }

  /** Empties every cell, at the cost of one. */
  clear(): void {
    this.restore(emptyChunk(this.shift));
  }

  /** The cells as they are now, which later writes leave alone. */
  snapshot(): Snapshot {
    this.restore(this.root);
    return this.root;
  }

  /** Returns every cell to what it was in a snapshot. */
  restore(snapshot: Snapshot): void {
    this.checkDraft();
    this.root = snapshot;
    this.base = snapshot;
  }

  /** Visits each cell that is not empty, row by row. */
  forEach(visit: (x: number, y: number) => void): void {
    this.forEachChange(undefined, visit);
  }

  /** Visits each cell that differs from another grid of this game, at the cost of what differs. */
  forEachChange(other: GridView<Tile> | undefined, visit: (x: number, y: number) => void): void {
    const { columns, shift } = this;
    const from = (other as Grid<Tile> | undefined)?.root ?? emptyChunk(shift);
    diff(from, this.root, shift, (index) => visit(index % columns, Math.floor(index / columns)));
  }

  /** An empty cell at least `margin` cells from each edge, chosen by `random`; none if all are taken. */
  pickFree(random: (count: number) => number, margin = 0): Point | undefined {
    const { columns, root, shift } = this;
    const runs = this.freeRuns(margin);
    const count = runs.reduce((sum, [, within]) => sum + within, 0);
    if (!count) return undefined;
    let n = random(count);
    for (const [before, within] of runs) {
      if (n < within) {
        const index = nthZero(root, shift, before + n);
        return { x: index % columns, y: Math.floor(index / columns) };
      }
      n -= within;
    }
    return undefined;
  }

  /** For each stretch of cells inside a margin: how many free cells lie before it, and within it. */
  private freeRuns(margin: number): [before: number, within: number][] {
    const { columns, rows, root, shift } = this;
    if (!margin) return [[0, this.free]];
    if (columns <= 2 * margin) return [];
    const runs: [number, number][] = [];
    for (let y = margin; y < rows - margin; y++) {
      const before = zerosBefore(root, shift, y * columns + margin);
      runs.push([before, zerosBefore(root, shift, (y + 1) * columns - margin) - before]);
    }
    return runs;
  }

  private checkDraft(): Chunk {
    if (this.base) return this.base;
    throw new Error('A frame cannot be changed: write to the grid in init or step.');
  }

  private code(x: number, y: number): number {
    const value = this.value(x, y);
    return typeof value === 'string' ? value.charCodeAt(0) : value;
  }

  private value(x: number, y: number): Value {
    return this.has(x, y) ? read(this.root, this.shift, y * this.columns + x) : 0;
  }
}

/** A grid as a frame holds it: for reading only. */
export type GridView<Tile extends string = string> = Omit<
  Grid<Tile>,
  'set' | 'clear' | 'edit' | 'seal' | 'snapshot' | 'restore'
>;
