import type { SnakeKinds } from '../../engine/games/snake/state.js';
import { pairNumber, timer } from '../../looks/snake/signs.js';
import type { Layer, Stage } from '../boards/layer.js';
import { div } from '../boards/tileNode.js';
import { figurePool } from './figurePool.js';
import type { Figure } from './shot.js';

/** Portals have so many shapes. With more pairs than that, each pair also has a number. */
const PORTAL_SHAPES = 3;

/** What tiles alone cannot tell: the time that a bonus has left, and which portals are a pair. */
export function signsLayer({ scene }: Stage): Layer<SnakeKinds> {
  const element = div('ga-signs');
  const show = figurePool(element, scene);
  const numbers: Figure['face'][] = [];

  return {
    element,
    paint({ state: { bonus, portals }, options }, last) {
      if (last && bonus === last.state.bonus && portals === last.state.portals) return;
      const figures = (portals.length > 2 * PORTAL_SHAPES ? portals : []).map(({ x, y }, i) => {
        const pair = Math.floor(i / 2);
        numbers[pair] ??= pairNumber(pair + 1);
        return { face: numbers[pair], x: x + 0.5, y: y + 0.5, size: 0.66 };
      });
      if (bonus) {
        const face = timer(bonus.ticksLeft / options.bonusTicks);
        figures.push({ face, x: bonus.x + 0.5, y: bonus.y + 0.5, size: 1.7 });
      }
      show(figures);
    },
  };
}
