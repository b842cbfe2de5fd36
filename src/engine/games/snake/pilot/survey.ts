import { DIRECTIONS, type Direction, type Point } from '../../../core/directions.js';
import type { Frame } from '../../../core/frame.js';
import { drawBelow, RANDOM_STRIDE } from '../../../core/random.js';
import { neighbour } from '../body.js';
import type { Snake, SnakeKinds } from '../state.js';
import { cellAt, snakeOf } from '../view.js';
import { emptyTable, SMALL_BOARD, type Table } from './table.js';

/** No search visits more cells than this, and no body is traced further: it bounds a decision. */
export const HORIZON = 4096;

/** The most cells that a search visits on a large board. */
const FAR_SIGHT = 512;

/** The ranks of what is not the pilot's own body. */
export const FOOD = -1;
export const BONUS = -2;
export const POISON = -3;
export const SOLID = 2 ** 29;

const RANKS = { empty: 0, food: FOOD, bonus: BONUS, poison: POISON };

/**
 * A frame as one decision reads it. Cells are numbered row by row, and each has a rank. The
 * snake's own cells rank from 1 at the tail to its length at the head, so the cell of rank 5 is
 * free once the tail has moved five times. Cells are read only when a search comes to them.
 */
export class Survey {
  readonly snake: Snake;
  readonly columns: number;
  readonly size: number;
  /** The snake's cells from the tail on, as far as `HORIZON`. */
  readonly body: number[] = [];
  private readonly ranks: Table<number>;

  constructor(
    readonly frame: Frame<SnakeKinds>,
    readonly player: number,
  ) {
    this.snake = snakeOf(frame, player);
    this.columns = frame.grid.columns;
    this.size = this.columns * frame.grid.rows;
    this.ranks = emptyTable(this.size);
    this.traceBody();
  }

  /** How many cells a search may visit that asks for so many. Each costs more on a large board. */
  afford(cells: number): number {
    return this.size > SMALL_BOARD ? Math.min(cells, FAR_SIGHT) : cells;
  }

  cellOf({ x, y }: Point): number {
    return y * this.columns + x;
  }

  pointOf(cell: number): Point {
    return { x: cell % this.columns, y: (cell / this.columns) | 0 };
  }

  /** The cell one move away, towards `DIRECTIONS[side]`; none past a solid edge. */
  next(cell: number, side: number): number | undefined {
    const { columns, size } = this;
    const { options, state, grid } = this.frame;
    const beside = cell + (side & 1 ? 2 - side : (side - 1) * columns);
    // Most moves meet no edge and no portal, and need not ask the rules.
    const isOnBoard =
      side & 1 ? Math.max(cell, beside) % columns > 0 : beside >= 0 && beside < size;
    if (isOnBoard && !(state.portals.length && this.rank(beside) === SOLID)) return beside;
    const point = neighbour(options, this.pointOf(cell), DIRECTIONS[side]!, state.portals);
    return grid.has(point.x, point.y) ? this.cellOf(point) : undefined;
  }

  /** The cell one move from the head. */
  fromHead(to: Direction): number | undefined {
    return this.next(this.cellOf(this.snake.head), DIRECTIONS.indexOf(to));
  }

  rank(cell: number): number {
    let rank = this.ranks.get(cell);
    if (rank === undefined) {
      rank = this.read(cell);
      this.ranks.set(cell, rank);
    }
    return rank;
  }

  /** A number below `count` that varies from tick to tick, and leaves the game's own alone. */
  whim(count: number): number {
    return drawBelow(Math.imul(this.frame.tick * 2 + this.player, RANDOM_STRIDE), count);
  }

  private read(cell: number): number {
    const { x, y } = this.pointOf(cell);
    const found = cellAt(this.frame, this.player, x, y);
    if (found === 'empty') return 0;
    // Body beyond the horizon stays for longer than any search looks, as the head's cell does.
    if (found === 'body') return this.snake.length;
    return RANKS[found as keyof typeof RANKS] ?? SOLID;
  }

  private traceBody(): void {
    const { snake, columns, body } = this;
    const length = Math.min(snake.length, HORIZON);
    let cell = this.cellOf(snake.tail);
    let side = DIRECTIONS.indexOf(snake.tailHeading);
    for (;;) {
      this.ranks.set(cell, body.push(cell));
      if (body.length === length) return;
      cell = this.next(cell, side)!;
      // A cell has a bit for each side on which it is linked: leave by the one not come in by.
      const links = this.frame.grid.links(cell % columns, (cell / columns) | 0);
      side = 31 - Math.clz32(links & ~(1 << (side ^ 2)));
    }
  }
}
