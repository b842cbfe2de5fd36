import { DIRECTIONS, type Point } from '../../core/directions.js';
import { neighbour } from './body.js';
import { centreOf, isAt } from './cells.js';
import type { SnakeContext, SnakeKinds, SnakeState } from './state.js';

/** Bounds the search for a place on a crowded board. Stored replays depend on this number. */
const TRIES = 64;

/** Whether a head is so near a cell that its player could not dodge what appeared there. */
function isInPath(cell: Point, { snakes, portals }: SnakeState, { options }: SnakeContext) {
  return DIRECTIONS.some((to) => {
    let from = cell;
    for (let moves = 0; moves < options.clearance; moves++) {
      from = neighbour(options, from, to, portals);
      if (snakes.some(({ head }) => isAt(head, from))) return true;
    }
    return false;
  });
}

/** Whether a snake can go all the way round a cell, so that blocking it seals nothing off. */
function hasWayRound(cell: Point, { grid }: SnakeContext): boolean {
  for (let y = cell.y - 1; y < cell.y + 2; y++) {
    for (let x = cell.x - 1; x < cell.x + 2; x++) {
      if (!grid.has(x, y) || /wall|portal/.test(grid.get(x, y) ?? '')) return false;
    }
  }
  return true;
}

/** Puts a wall, a poison or a portal where it is fair, if it finds such a place. */
function placeHazard(tile: SnakeKinds['tile'], state: SnakeState, context: SnakeContext) {
  const { grid, random } = context;
  for (let tries = 0; tries < TRIES && grid.free; tries++) {
    const cell = grid.pickFree(random)!;
    if (isInPath(cell, state, context)) continue;
    if (tile !== 'poison' && !hasWayRound(cell, context)) continue;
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
