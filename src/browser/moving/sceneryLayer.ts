import type { Place } from '../../looks/theme.js';
import { glider } from '../boards/glide.js';
import type { Layer } from '../boards/layer.js';
import { areaRect, placeAt, type Area, type Rect } from '../boards/layout.js';
import { cloneTile, div, tileTemplates } from '../boards/tileNode.js';
import { bandsOf, forEachCopy, isSideways, sceneryAt, wrap } from './scenery.js';
import type { Band, MovingStage } from './scenery.js';

/** A band has things for so many seconds beyond its length, so that a glide uncovers no gap. */
const SPARE_SECONDS = 0.5;

/** Scenery as elements, for the DOM board. Each band is one element, which a tick only moves. */
export function sceneryLayer(stage: MovingStage, places: readonly Place[]): Layer {
  const { scene } = stage;
  const { css } = scene.layout;
  const sideways = isSideways(stage.art);
  const element = div('ga-scenery');
  const templateOf = tileTemplates(scene);
  const shown = new Map<Place, ReturnType<typeof addPlace>>();
  let covered: Area | undefined;
  let lastSeconds = 0;

  function addBand(host: HTMLElement, band: Band, box: Rect) {
    const node = host.appendChild(div('ga-parallax'));
    const travel = band.speed && Math.ceil(band.length + SPARE_SECONDS * band.speed);
    // What has yet to pass lies to the right of the board, or above it.
    const above = sideways ? 0 : travel;
    const size = { width: box.width + travel - above, height: box.height + above };
    forEachCopy(band, sideways, above, size, ({ face, width, height }, left, top) => {
      const copy = node.appendChild(cloneTile(templateOf(face, width, height)));
      placeAt(copy, css, { left, top: top - above, width, height });
    });
    const motion = glider(node);
    const stanceAt = (moved: number) => ({
      transform: sideways ? `translateX(${css(-moved)})` : `translateY(${css(moved)})`,
    });
    return (from: number, to: number, ms: number) => {
      const [start, end] = [Math.round(from * band.speed), Math.round(to * band.speed)];
      const first = wrap(start, band.length);
      if (ms && end > start) motion.glide([stanceAt(first), stanceAt(first + end - start)], ms);
      else motion.rest(stanceAt(wrap(end, band.length)));
    };
  }

  function addPlace(place: Place, box: Rect) {
    const node = element.appendChild(div('ga-place'));
    placeAt(node, css, box);
    return { node, bands: bandsOf(stage, place, box).map((band) => addBand(node, band, box)) };
  }

  return {
    element,
    isGround: true,
    paint(frame, _, area) {
      const { previous, place, faded, seconds } = sceneryAt(stage, places, frame);
      for (const [old, { node }] of shown) {
        if (area === covered && (old === previous || old === place)) continue;
        node.remove();
        shown.delete(old);
      }
      covered = area;
      for (const each of new Set([previous, place])) {
        if (!shown.has(each)) shown.set(each, addPlace(each, areaRect(scene.layout, area)));
        const { node, bands } = shown.get(each)!;
        Object.assign(
          node.style,
          each === place ? { zIndex: 1, opacity: faded } : { zIndex: 0, opacity: 1 },
        );
        for (const move of bands) move(lastSeconds, seconds, stage.glideMs());
      }
      lastSeconds = seconds;
    },
  };
}
