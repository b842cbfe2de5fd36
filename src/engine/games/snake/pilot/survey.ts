import { COMPASS, DIRECTIONS, type Direction, type Point } from '../../../core/directions.js';
import type { Frame } from '../../../core/frame.js';
import { drawBelow, RANDOM_STRIDE } from '../../../core/random.js';
import { neighbour } from '../body.js';
import type { Snake, SnakeKinds } from '../state.js';
import { cellAt, snakeOf } from '../view.js';

/** No search visits more cells than this, and no body is traced further: it bounds a decision. */
export const HORIZON = 4096;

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
  private readonly ranks: (number | undefined)[];

  constructor(
    readonly frame: Frame<SnakeKinds>,
    readonly player: number,
  ) {
    this.snake = snakeOf(frame, player);
    this.columns = frame.grid.columns;
    this.size = this.columns * frame.grid.rows;
    this.ranks = this.table();
    this.traceBody();
  }

  /** An empty table with a place for each cell. On a large board it is sparse, and costs nothing. */
  table<Value>(): (Value | undefined)[] {
    return this.size > 4 * HORIZON ? [] : new Array(this.size);
  }

  cellOf({ x, y }: Point): number {
    return y * this.columns + x;
  }

  pointOf(cell: number): Point {
    return { x: cell % this.columns, y: (cell / this.columns) | 0 };
  }

  /** The cell one move away; none past a solid edge. */
  next(cell: number, to: Direction): number | undefined {
    const { options, state, grid } = this.frame;
    const point = neighbour(options, this.pointOf(cell), to, state.portals);
    return grid.has(point.x, point.y) ? this.cellOf(point) : undefined;
  }

  rank(cell: number): number {
    return (this.ranks[cell] ??= this.read(cell));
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
    const { grid, options, state } = this.frame;
    const length = Math.min(this.snake.length, HORIZON);
    let { tail: point, tailHeading: to } = this.snake;
    for (;;) {
      const cell = this.cellOf(point);
      if ((this.ranks[cell] = this.body.push(cell)) === length) return;
      point = neighbour(options, point, to, state.portals);
      const onward = grid.links(point.x, point.y) & ~COMPASS[COMPASS[to].opposite].link;
      to = DIRECTIONS[31 - Math.clz32(onward)] ?? to;
    }
  }
}
