import { toCss } from '../../looks/colors.js';
import { setColors } from '../colorProbe.js';
import { canvasBoard } from './canvasBoard.js';
import { domBoard } from './domBoard.js';
import { effectLayer } from './effects.js';
import type { Layer, Stage } from './layer.js';
import { spriteLayer } from './spriteLayer.js';
import { div } from './tileNode.js';

/** Checks of this many CSS pixels or fewer only shimmer. */
const MIN_CHECK = 7;

/** The art's pattern, which the stylesheet draws. */
export function backdropLayer({ art, scene }: Stage): Layer {
  const { css, cell } = scene.layout;
  const element = div('ga-backdrop');
  const [red, green, blue, alpha] = scene.channels('pattern');
  // A star is far smaller than a check, and needs more of the colour to be seen.
  const strength = art.backdrop === 'stars' ? Math.min(7 * alpha, 1) : alpha;
  setColors(element, { color: toCss([red, green, blue, strength]) });
  element.style.setProperty('--_cell', css(cell));
  const shimmers = art.backdrop === 'checks' && parseFloat(css(cell)) <= MIN_CHECK;
  if (art.backdrop && !shimmers) element.dataset.backdrop = art.backdrop;
  return { element, isGround: true };
}

/** The cells and the sprites. Sprites that glide are elements on both boards. */
export function pieceLayers(stage: Stage): Layer[] {
  if (stage.renderer === 'dom') return [domBoard(stage), spriteLayer(stage)];
  return stage.glides
    ? [canvasBoard(stage, false), spriteLayer(stage)]
    : [canvasBoard(stage, true)];
}

/** The layers of a game whose art brings none. */
export const standardLayers = (stage: Stage): Layer[] => [
  backdropLayer(stage),
  ...pieceLayers(stage),
  effectLayer(stage),
];
