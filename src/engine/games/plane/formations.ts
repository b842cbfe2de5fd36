import type { Point } from '../../core/directions.js';
import { CELL } from '../../core/frame.js';
import { cosine, middleOfCell, scale, sine, within } from './geometry.js';
import type { PlaneContext } from './state.js';
import type { FullSquad, FullWave } from './waves.js';

/** A place in a squad: x from −100 to 100 of half its width, y in percent of an enemy's height. */
type Shape = (index: number, count: number) => Point;

const across = (index: number, count: number) => scale(100, 2 * index - count + 1, count - 1 || 1);

function line(depth: (x: number, index: number) => number): Shape {
  return (index, count) => {
    const x = across(index, count);
    return { x, y: depth(x, index) };
  };
}

const SHAPES: Record<FullSquad['formation'], Shape> = {
  row: line(() => 0),
  scatter: line(() => 0),
  vee: line((x) => scale(100 - Math.abs(x), 150)),
  arch: line((x) => scale(x, x, 80)),
  zigzag: line((_, index) => (index % 2) * 80),
  ring(index, count) {
    const angle = scale(360, index, count);
    return { x: sine(65, angle), y: 170 - cosine(170, angle) };
  },
};

/** Where each enemy of a wave lines up: squad under squad, squeezed into the board's upper half. */
export function lineUp({ squads }: FullWave, { options, random }: PlaneContext) {
  const { columns, rows } = options;
  const middle = middleOfCell((columns * CELL) / 2);
  const places: { squad: FullSquad; index: number; x: number; y: number }[] = [];
  let top = 2 * CELL;
  for (const squad of squads) {
    const { count, formation } = squad;
    const { width, height } = options.enemies[squad.kind];
    const room = Math.max(0, columns * CELL - width - 2 * options.squadrons.sway);
    const span = Math.min(room, scale(width * (count - 1), count > 3 ? 140 : 220));
    let depth = 0;
    for (let index = 0; index < count; index++) {
      const place = SHAPES[formation](index, count);
      const x =
        formation === 'scatter'
          ? middleOfCell(random(columns) * CELL)
          : middle + scale(span, place.x, 200);
      const y = top + scale(height, place.y + 50);
      places.push({ squad, index, x: within(x, width, columns), y });
      depth = Math.max(depth, place.y);
    }
    top += scale(height, depth + 125);
  }
  const limit = (rows * CELL) / 2;
  if (top > limit) for (const place of places) place.y = scale(place.y, limit, top);
  return places;
}
