import { toCss } from '../../looks/colors.js';
import { setColors } from '../colorProbe.js';
import { canvasBoard } from './canvasBoard.js';
import { domBoard } from './domBoard.js';
import { effectLayer } from './effectLayer.js';
import type { Layer, Stage } from './layer.js';
import { onlyTiles } from './scene.js';
import { spriteLayer } from './spriteLayer.js';
import { div, tileTemplates } from './tileNode.js';
import { transitionOf } from './transitions.js';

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

/** The art's own background, unless the theme has a board, a background or a style of its own. */
function backgroundLayers({ art: { background, colors }, theme, scene }: Stage): Layer[] {
  const { style = 'art' } = theme;
  const isOwn = style === 'art' && !theme.background && theme.colors?.board === colors?.board;
  if (!background || !isOwn) return [];
  const element = tileTemplates(scene)({ tile: '', shapes: background }, 100, 100);
  // It is no tile of the board, for a site's CSS or for anything that counts them.
  delete element.dataset.tile;
  return [{ element, isGround: true }];
}

/** The cells and the sprites. What moves between ticks is an element on both boards. */
export function pieceLayers(stage: Stage): Layer[] {
  const { renderer, glides, smooth, art, scene } = stage;
  if (renderer === 'dom') return [domBoard(stage), spriteLayer(stage)];
  if (!(smooth && art.transitions)) {
    return glides ? [canvasBoard(stage, false), spriteLayer(stage)] : [canvasBoard(stage, true)];
  }
  const plain = { ...stage, scene: onlyTiles(scene, (tile) => !transitionOf(stage, tile)) };
  const lively = { ...stage, scene: onlyTiles(scene, (tile) => !!transitionOf(stage, tile)) };
  return [canvasBoard(plain, !glides), domBoard(lively), spriteLayer(glides ? stage : lively)];
}

/** The layers of a game whose art brings none. */
export const standardLayers = (stage: Stage): Layer[] => [
  ...backgroundLayers(stage),
  backdropLayer(stage),
  ...pieceLayers(stage),
  effectLayer(stage),
];
