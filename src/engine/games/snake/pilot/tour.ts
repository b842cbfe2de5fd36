import { Streets } from './streets.js';
import type { Survey } from './survey.js';

/** A snake at some moment, now or to come. It lies on the cells that rank above `shed`. */
export interface Trail {
  rank(cell: number): number;
  shed: number;
  /** The rank of its newest cell on the rim. */
  rimRank: number;
}

/**
 * The rule that makes the pilot safe: whether, after the move from `cell` to `next`, the snake is
 * still part of a tour, a closed path along the streets through every cell. It can always follow
 * that tour, so it always has a move. The tour itself is never built.
 *
 * A tour runs round a tree of blocks, and has a tree of the corners between blocks on its other
 * side. Each fork adds a branch to one of the two, and any choice will do that closes no ring.
 * A ring closes only if the new branch ends at a block or a corner that the snake already
 * touches, which takes a look at three cells. All of the rim counts as one corner.
 *
 *     . ? ?      the head @ may go right to n if the three cells marked ? are free,
 *     @ n ?      where its other exit is up
 */
export function keepsTour(streets: Streets, trail: Trail, cell: number, next: number): boolean {
  const { shed } = trail;
  const exit = next - cell;
  const other = streets.rowExit(cell) + streets.columnExit(cell) - exit;
  if (!other || !streets.isInBlock(cell)) return true;
  // The snake has been through this fork from the other side, and the branch is there already.
  if (trail.rank(cell + other) > shed + 1) return true;
  if (streets.endsAt(next, exit)) return trail.rimRank <= shed;
  return (
    trail.rank(next + exit) <= shed &&
    trail.rank(next + other) <= shed &&
    trail.rank(next + exit + other) <= shed
  );
}

/** Whether the snake is part of a tour now: each of its cells follows from the last by the rule. */
export function isOnTour(survey: Survey, streets: Streets): boolean {
  const { body } = survey;
  let laid = 1;
  const rank = (cell: number) => (survey.rank(cell) > laid ? 0 : survey.rank(cell));
  const trail = { rank, shed: 0, rimRank: 0 };
  for (; laid < body.length; laid++) {
    const cell = body[laid - 1]!;
    const next = body[laid]!;
    if (streets.isOnRim(cell)) trail.rimRank = laid;
    if (!streets.leads(cell, next) || !keepsTour(streets, trail, cell, next)) return false;
  }
  return true;
}

/** Both spins of streets, for as long as a game lives. All frames of a game share their options. */
const maps = /* @__PURE__ */ new WeakMap<object, Streets[]>();

/** The streets that the snake's last move obeyed. There are none if anything is in their way. */
export function streetsFor(survey: Survey): Streets | undefined {
  const { snake, frame, size } = survey;
  const { grid, state, options } = frame;
  const treats = state.foods.length + (state.bonus ? 1 : 0);
  if (grid.free + snake.length + treats < size) return undefined;
  if (!maps.has(options)) {
    maps.set(
      options,
      [1, -1].map((spin) => new Streets(grid.columns, grid.rows, spin)),
    );
  }
  const [clockwise, mirrored] = maps.get(options)!;
  const obeys =
    snake.length < 2 || clockwise!.leads(survey.fromHead(snake.neck)!, survey.cellOf(snake.head));
  return obeys ? clockwise : mirrored;
}
