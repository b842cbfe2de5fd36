import type { Stage } from './layer.js';
import type { Face } from './faces.js';

const POP_MS = 160;
const HALF_FLIP_MS = 110;

/** A tile as it is shown: its face, and the element for that. */
export interface Shown {
  face: Face;
  node: HTMLElement;
}

/** How a tile comes when a cell or a sprite changes to it, if in any special way. */
export const transitionOf = ({ art, smooth }: Stage, tile: string) =>
  smooth ? art.transitions?.[tile] : undefined;

/**
 * Lets a tile that is already in its place pop or flip after `delay`, if its art says so and it is
 * not just another frame of the old one. The old one, which has been removed, stands in until then.
 */
export function showTransition(stage: Stage, next: Shown, old: Shown | undefined, delay = 0): void {
  const { face, node } = next;
  const kind = transitionOf(stage, face.tile);
  if (!kind || (old?.face.tile === face.tile && old.face.text === face.text)) return;
  const leaving = old && transitionOf(stage, old.face.tile) ? old.node : undefined;
  const flips = kind === 'flip';
  const wait = delay + (flips && leaving ? HALF_FLIP_MS : 0);

  if (leaving && wait) {
    node.before(leaving);
    for (const animation of leaving.getAnimations()) animation.cancel();
    const turnAway = { scale: ['1', '1', flips ? '0 1.06' : '1'], offset: [0, delay / wait, 1] };
    leaving.animate(turnAway, { duration: wait, fill: 'forwards' }).onfinish = () =>
      leaving.remove();
  }
  if (wait) node.animate({ visibility: ['hidden', 'hidden'] }, wait);
  const pop = leaving ? ['1', '1.16', '1'] : ['0', '1.08', '1'];
  node.animate(
    { scale: flips ? ['0 1.06', '1'] : pop },
    { delay: wait, duration: flips ? HALF_FLIP_MS : POP_MS, easing: 'ease-out' },
  );
}
