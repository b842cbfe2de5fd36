import type { SnakeOptions } from '../../engine/games/snake/options.js';
import type { Color } from '../theme.js';
import { circle, SHADOW } from './shapes.js';

/** A line along the rim of the field. Lengths are in cells. */
interface Rail {
  color: Color;
  /** How far it reaches into the field. */
  depth: number;
  /** Lengths that are drawn and left out in turn. */
  dashes?: number[];
  /** Whether its dashes are round, as leaves are. A field of plain tiles has none of those. */
  isLeaf?: boolean;
}

/** The frames of a field, each from the bottom up. */
const fences: Record<'solid' | 'soft' | 'wrap', Rail[]> = {
  solid: [
    { color: SHADOW, depth: 0.28, dashes: [0, 0.5], isLeaf: true },
    { color: 'wall 25% dark', depth: 0.15 },
    { color: 'wall 25% dark', depth: 0.22, dashes: [0, 0.5], isLeaf: true },
    { color: 'wall', depth: 0.1 },
    { color: 'wall', depth: 0.17, dashes: [0, 0.5], isLeaf: true },
  ],
  soft: [
    { color: 'light 45% transparent', depth: 0.24 },
    { color: 'wall 55% transparent', depth: 0.08 },
  ],
  wrap: [{ color: 'wall', depth: 0.12, dashes: [0.22, 0.56, 0.22, 0] }],
};

/** A hedge where the edges kill, a soft rim where they only stop a snake, and gates where they wrap. */
export const fenceOf = ({ edges, peaceful }: SnakeOptions): Rail[] =>
  fences[edges === 'solid' && peaceful ? 'soft' : edges];

const TIMER_STEPS = 40;

function timerAt(step: number) {
  const angle = (2 * Math.PI * step) / (TIMER_STEPS + 0.01);
  const end = `${50 + 42 * Math.sin(angle)} ${50 - 42 * Math.cos(angle)}`;
  const path = `M50 8A42 42 0 ${angle > Math.PI ? 1 : 0} 1 ${end}`;
  const shapes = [
    { path: circle(50, 50, 42), stroke: 'bonus 80% transparent', width: 9 },
    { path, stroke: step > TIMER_STEPS / 4 ? 'bonus' : 'food', width: 9 },
  ];
  return { tile: 'timer', shapes };
}

const timers: ReturnType<typeof timerAt>[] = [];

/** The ring round a bonus that has a share of its time left. The same ring is the same object. */
export function timer(share: number) {
  const step = Math.ceil(share * TIMER_STEPS);
  timers[step] ??= timerAt(step);
  return timers[step];
}

/** The badge on both portals of a pair. */
export const pairNumber = (number: number) => ({
  tile: 'pair',
  fill: 'dark',
  radius: 50,
  text: `${number}`,
  color: 'light',
});
