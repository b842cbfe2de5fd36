import type { Game } from '../../engine/core/game.js';
import type { Art } from '../../looks/art.js';
import { probeColor } from '../colorProbe.js';
import { cssColor, lookOf, mainColor } from '../../looks/looks.js';
import type { Look, Theme } from '../../looks/theme.js';
import type { Layout } from './layout.js';
import type { Scene } from './picture.js';

/** Below this many device pixels a cell, art is only a blur, and a tile is drawn as its colour. */
const MIN_DETAIL = 5;

function memoize<Value>(compute: (key: string) => Value) {
  const values = new Map<string, Value>();
  return (key: string) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

/**
 * Makes scenes for one game and theme. `probes` is an empty element within the game's root, from
 * which colours are read. `onChange` says that a colour has changed or an image has loaded.
 */
export function sceneMaker(
  game: Game,
  art: Art,
  theme: Theme,
  probes: Element,
  onChange: () => void,
) {
  const image = memoize((src) =>
    Object.assign(probes.ownerDocument.createElement('img'), { onload: onChange, alt: '', src }),
  );
  const isLoaded = (url: string) => image(url).complete && image(url).naturalWidth > 0;

  return (layout: Layout): Scene => {
    probes.replaceChildren();
    return {
      layout,
      image,
      font: getComputedStyle(probes).fontFamily,
      color: memoize(
        (color) => getComputedStyle(probeColor(probes, cssColor(color), onChange)).color,
      ),
      look: memoize((tile): Look | undefined => {
        const look = lookOf(game, art, theme, tile, isLoaded);
        return look && !look.image && layout.cell < MIN_DETAIL ? { fill: mainColor(look) } : look;
      }),
    };
  };
}
