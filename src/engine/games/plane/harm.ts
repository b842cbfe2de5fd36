import { damage } from './damage.js';
import { scale, swept, type Body } from './geometry.js';
import type { Rules } from './options.js';
import type { PlaneContext, PlaneState } from './state.js';

/** The size of the box, around a threat of this size, in which the plane's middle is hit. */
export const reachOf = (size: number, { safety }: Rules) =>
  safety.core + scale(size, safety.threat);

function touches(plane: Body, { x, y, dx, dy, width, height }: Body, options: Rules): boolean {
  const across = reachOf(width, options);
  const along = reachOf(height, options);
  return swept(x - plane.x, y - plane.y, dx - plane.dx, dy - plane.dy, across, along);
}

/** A hit costs the shield, or else a life, the combo and the side guns. A moment of safety follows. */
export function harmPlane(state: PlaneState, context: PlaneContext): void {
  const { options, emit } = context;
  const { plane, bullets, enemies } = state;
  if (!state.lives || plane.safe) return;
  const bullet = bullets.findIndex((each) => touches(plane, each, options));
  const rammer = enemies.find((each) => touches(plane, each, options));
  if (bullet < 0 && !rammer) return;
  if (bullet >= 0) bullets.splice(bullet, 1);
  if (rammer) damage(rammer, 1, state, context);
  const at = { x: plane.x, y: plane.y };
  plane.safe = options.safety.ticks;
  if (plane.shield) {
    plane.shield = false;
    return emit('block', at);
  }
  state.streak = 0;
  plane.spread = 0;
  state.lives--;
  if (!state.lives) state.outcome = 'lost';
  emit(state.lives ? 'hurt' : 'die', at);
}
