import { COMPASS, DIRECTIONS, type Direction, type Point } from '../../core/directions.js';
import { centreOf } from './cells.js';
import type { SnakeOptions } from './options.js';
import type { SnakeContext, SnakeKinds, SnakeState } from './state.js';

/** Bounds the search for a place on a crowded board. Stored replays depend on this number. */
const TRIES = 64;

/** The moves straight on from one cell to another, whatever is between; `Infinity` if they miss it. */
function movesBetween(from: Point, to: Point, way: Direction, options: SnakeOptions): number {
  const { x, y } = COMPASS[way];
  if (x ? from.y !== to.y : from.x !== to.x) return Infinity;
  const moves = x * (to.x - from.x) + y * (to.y - from.y);
  if (moves > 0) return moves;
  return options.edges === 'wrap' ? moves + (x ? options.columns : options.rows) : Infinity;
}

/**
 * Whether a head is so near a cell, one way from it, that its player could not dodge what appeared
 * there. It goes from portal to portal, so a long `clearance` costs no more than a short one.
 */
function isInPath(
  cell: Point,
  way: Direction,
  { snakes, portals }: SnakeState,
  options: SnakeOptions,
) {
  let from = cell;
  let movesLeft = options.clearance;
  // A line that has been through every portal only goes round again.
  for (let hops = 0; hops <= portals.length; hops++) {
    let entrance: number | undefined;
    let reach = movesLeft;
    for (let index = 0; index < portals.length; index++) {
      const movesBefore = movesBetween(from, portals[index]!, way, options) - 1;
      if (movesBefore >= reach) continue;
      entrance = index;
      reach = movesBefore;
    }
    for (const { head } of snakes) if (movesBetween(from, head, way, options) <= reach) return true;
    if (entrance === undefined) break;
    from = portals[entrance ^ 1]!;
    movesLeft -= reach;
  }
  return false;
}

/** What stays in its cell for the rest of the game. */
const FIXTURES = /* @__PURE__ */ new Set<SnakeKinds['tile'] | undefined>([
  'wall',
  'portal',
  'portal2',
  'portal3',
]);

/** Whether a snake can go all the way round a cell, so that blocking it seals nothing off. */
function hasWayRound(cell: Point, { grid }: SnakeContext): boolean {
  for (let y = cell.y - 1; y < cell.y + 2; y++) {
    for (let x = cell.x - 1; x < cell.x + 2; x++) {
      if (!grid.has(x, y) || FIXTURES.has(grid.get(x, y))) return false;
    }
  }
  return true;
}

/** Puts a wall, a poison or a portal where it is fair, if it finds such a place. */
function placeHazard(tile: SnakeKinds['tile'], state: SnakeState, context: SnakeContext) {
  const { grid, random } = context;
  for (let tries = 0; tries < TRIES && grid.free; tries++) {
    const cell = grid.pickFree(random)!;
    if (tile !== 'poison' && !hasWayRound(cell, context)) continue;
    if (DIRECTIONS.some((way) => isInPath(cell, way, state, context.options))) continue;
    grid.set(cell.x, cell.y, tile);
    return cell;
  }
  return undefined;
}

function placeTreat(tile: 'food' | 'bonus', { grid, random, options }: SnakeContext) {
  const cell = grid.pickFree(random, options.foodMargin) ?? grid.pickFree(random);
  if (cell) grid.set(cell.x, cell.y, tile);
  return cell;
}

/** The tile of the next pair of portals: three take turns, so that pairs can be told apart. */
export const nextPortalTile = ({ portals }: SnakeState) =>
  (['portal', 'portal2', 'portal3'] as const)[(portals.length / 2) % 3]!;

export function placePortalPair(state: SnakeState, context: SnakeContext): void {
  const tile = nextPortalTile(state);
  const one = placeHazard(tile, state, context);
  const other = one && placeHazard(tile, state, context);
  if (other) state.portals = [...state.portals, one, other];
  else if (one) context.grid.set(one.x, one.y, undefined);
}

/** Brings foods and poisons up to their numbers, as far as there is room. */
export function restock(state: SnakeState, context: SnakeContext): void {
  const { grid, options } = context;
  while (state.foods.length < options.foods && grid.free) {
    state.foods = [...state.foods, placeTreat('food', context)!];
  }
  while (state.poisons < options.poisons && placeHazard('poison', state, context)) state.poisons++;
}

/** Counts an eaten food, and places the bonus and the wall that are due with it. */
export function countFood(state: SnakeState, context: SnakeContext): void {
  const { bonusEvery, bonusTicks, wallEvery } = context.options;
  const eaten = ++state.eaten;
  state.fedAt = context.tick;
  if (bonusEvery && eaten % bonusEvery === 0 && !state.bonus) {
    const cell = placeTreat('bonus', context);
    state.bonus = cell && { ...cell, ticksLeft: bonusTicks };
  }
  const wall = wallEvery && eaten % wallEvery === 0 && placeHazard('wall', state, context);
  if (wall) context.emit('wall', centreOf(wall));
}

export function ageBonus(state: SnakeState, { grid }: SnakeContext): void {
  const { bonus } = state;
  if (!bonus) return;
  const ticksLeft = bonus.ticksLeft - 1;
  state.bonus = ticksLeft ? { ...bonus, ticksLeft } : undefined;
  if (!ticksLeft) grid.set(bonus.x, bonus.y, undefined);
}
