import { keepUp, stopAll, type Stop } from '../session/lifetime.js';
import type { Session } from '../session/session.js';
import { layOut } from './boards/layout.js';
import { sceneMaker } from './boards/scene.js';
import { cloneTile, div, tileTemplates } from './boards/tileNode.js';
import { windowOf } from './listen.js';

/** An icon's side in CSS pixels, as in the stylesheet. */
const SIDE = 20;

/** Keeps an element showing a tile as the board would draw it, so that a brand's food is also its score's icon. */
export function attachTileIcon(host: HTMLElement, session: Session, tile: string): Stop {
  const layout = layOut(1, 1, SIDE, windowOf(host).devicePixelRatio);

  return keepUp(
    session.screen,
    ({ settings: { art, theme } }) => ({ art, theme }),
    ({ art, theme }) => {
      const probes = host.appendChild(div('ga-probes'));
      const place = host.appendChild(div('ga-tile'));
      const iconArt = { ...art, tiles: { ...art.tiles, ...art.portraits } };
      const makeScene = sceneMaker(session.game, iconArt, theme, probes, draw);

      function draw() {
        const scene = makeScene(layout);
        const face = scene.look(tile);
        if (!face) return;
        const icon = cloneTile(tileTemplates(scene)(face, layout.edge(1), layout.edge(1)));
        // It is no tile of the board, for a site's CSS or for anything that counts them.
        delete icon.dataset.tile;
        place.replaceChildren(icon);
      }

      draw();
      return stopAll(
        () => probes.remove(),
        () => place.remove(),
      );
    },
  );
}
