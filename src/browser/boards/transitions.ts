import type { Stage } from './layer.js';
import type { Face } from './faces.js';
import { cloneTile } from './tileNode.js';

const POP_MS = 160;
const HALF_FLIP_MS = 130;
const BURST_MS = 420;
const BURST = [
  { scale: '0.3', opacity: 1, easing: 'ease-out' },
  { scale: '1.1', opacity: 1 },
  { scale: '1.3', opacity: 0 },
];

/** A tile as it is shown: its face, and the element for that. */
export interface Shown {
  face: Face;
  node: HTMLElement;
}

/** How a tile comes when a cell or a sprite changes to it, if in any special way. */
export const transitionOf = ({ art, smooth }: Stage, tile: string) =>
  smooth ? art.transitions?.[tile] : undefined;

/**
 * Lets a tile that is already in its place pop, flip or burst after `delay`, if its art says so and it is
 * not just another frame of the old one. The old one, which has been removed, stands in until then.
 */
export function showTransition(stage: Stage, next: Shown, old: Shown | undefined, delay = 0): void {
  const { face, node } = next;
  const kind = transitionOf(stage, face.tile);
  if (!kind || (old?.face.tile === face.tile && old.face.text === face.text)) return;
  if (kind === 'burst') {
    node.animate(BURST, { delay, duration: BURST_MS });
    return;
  }
  const leaving = old && transitionOf(stage, old.face.tile) ? old.node : undefined;
  const flips = kind === 'flip';
  const wait = delay + (flips && leaving ? HALF_FLIP_MS : 0);

  const { css, cell } = stage.scene.layout;
  // By the cell and not by the tile, so that a card and the picture on it turn as one.
  const turned = (degrees: number) =>
    `perspective(${css(3 * cell)}) rotateY(${degrees}deg) scale(${degrees ? 1.12 : 1})`;

  if (leaving && wait) {
    // A copy has none of the old animations. Asking for those would recompute the page's styles.
    const standIn = cloneTile(leaving);
    node.before(standIn);
    const turnAway = flips ? { transform: [turned(0), turned(90)] } : null;
    const timing = { delay, duration: wait - delay, easing: 'ease-in', fill: 'forwards' } as const;
    standIn.animate(turnAway, timing).onfinish = () => standIn.remove();
  }
  // Opacity, since the compositor can end that on time while the main thread is busy.
  if (wait) node.animate({ opacity: [0, 0] }, wait);
  const pop = leaving ? ['1', '1.16', '1'] : ['0', '1.08', '1'];
  node.animate(flips ? { transform: [turned(-90), turned(0)] } : { scale: pop }, {
    delay: wait,
    duration: flips ? HALF_FLIP_MS : POP_MS,
    easing: 'ease-out',
  });
}
