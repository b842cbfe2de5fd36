import type { Frame } from '../../engine/core/frame.js';
import { waysOf } from '../boards/glide.js';
import type { Actor, Cast } from './cast.js';

/**
 * Gives a frame's cast as it is `lag` of a tick earlier, on its way from the cast before. Only
 * places glide: each turn or size between two others would be one more pose to draw and keep.
 */
export function castGlide(cast: Cast, before: Cast, frame: Frame): (lag: number) => Cast {
  const olds = new Map([...before.craft, ...before.threats].map((actor) => [actor.id, actor]));

  function glideOf(actor: Actor): (lag: number) => Actor {
    const old = olds.get(actor.id);
    const start = old && waysOf(old, actor, 0, 0, frame)[0]?.[0];
    if (!start) return () => actor;
    return (lag) => ({ ...actor, x: actor.x + lag * start.dx, y: actor.y + lag * start.dy });
  }

  const [craft, threats] = [cast.craft.map(glideOf), cast.threats.map(glideOf)];
  return (lag) => ({ craft: craft.map((at) => at(lag)), threats: threats.map((at) => at(lag)) });
}
