import { CELL, type GameEvent } from '../../engine/core/frame.js';
import type { Effect } from '../../looks/art.js';
import { cssColor } from '../../looks/looks.js';
import type { Layer, Stage } from './layer.js';
import type { Layout } from './layout.js';
import { div } from './tileNode.js';

/** The oldest effect makes way beyond this many. */
const MAX_EFFECTS = 12;

/** Shows a burst at an event, with its points. The stylesheet animates it, and it removes itself. */
function showEffect(
  host: HTMLElement,
  { css, cell }: Layout,
  { x, y, points }: GameEvent,
  { color, size = 2, shake }: Effect,
): void {
  if (shake)
    host.parentElement!.animate({ translate: ['0', '-4px 2px', '3px -2px', '-2px 0', '0'] }, 240);
  if (x === undefined || y === undefined) return;
  const node = div('ga-effect', {
    left: css((x * cell) / CELL),
    top: css((y * cell) / CELL),
    fontSize: css(size * cell),
    color: cssColor(color),
  });
  if (points) node.dataset.points = `+${points}`;
  node.onanimationend = () => node.remove();
  host.append(node);
  if (host.children.length > MAX_EFFECTS) host.firstChild!.remove();
}

/** Shows the art's effects for the events of each tick. */
export function effectLayer({ art, scene, smooth }: Stage): Layer {
  const element = div('ga-effects');
  return {
    element,
    tick({ events }) {
      if (!smooth) return;
      for (const event of events) {
        const effect = art.effects?.[event.type];
        if (effect) showEffect(element, scene.layout, event, effect);
      }
    },
  };
}
