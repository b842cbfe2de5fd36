import type { Point } from '../../engine/core/directions.js';
import type { Frame } from '../../engine/core/frame.js';
import { glider } from './glide.js';
import type { Layer, Stage } from './layer.js';
import { isWithin, type Area } from './layout.js';
import { cloneTile, div, tileTemplates } from './tileNode.js';

/** How far inside the view's edge the beacon's centre stays, in cells. */
const INSET = 1.3;

/** Under a camera, points from the view's edge to the nearest of the art's `sought` tiles while none is seen. */
export function beaconLayer({ art, scene, glideMs }: Stage, seen: () => Area): Layer {
  const { css, cell, edge } = scene.layout;
  const element = div('ga-beacons');
  const beacon = div('ga-beacon', { width: css(edge(1)), height: css(edge(1)) });
  const pointer = div('ga-pointer');
  const motion = glider(beacon);
  const templateOf = tileTemplates(scene);
  const sought = new Map<number, Point>();
  let template: HTMLElement | undefined;
  let lastPlace: string | undefined;

  function track({ grid }: Frame, last: Frame | undefined) {
    grid.forEachChange(last?.grid, (x, y) => {
      const tile = grid.get(x, y);
      if (tile && art.sought?.includes(tile)) sought.set(y * grid.columns + x, { x, y });
      else sought.delete(y * grid.columns + x);
    });
  }

  function nearestUnseen(view: Area, middle: Point): Point | undefined {
    const distanceOf = ({ x, y }: Point) => Math.hypot(x - middle.x, y - middle.y);
    let nearest: Point | undefined;
    for (const place of sought.values()) {
      if (isWithin(view, place.x + 0.5, place.y + 0.5)) return undefined;
      if (!nearest || distanceOf(place) < distanceOf(nearest)) nearest = place;
    }
    return nearest;
  }

  function paint(frame: Frame, last: Frame | undefined) {
    track(frame, last);
    const view = seen();
    const half = { x: (view.right - view.left) / 2, y: (view.bottom - view.top) / 2 };
    // The cell whose centre would be the view's.
    const middle = { x: view.left + half.x - 0.5, y: view.top + half.y - 0.5 };
    const target = nearestUnseen(view, middle);
    const face = target && scene.cellFace(frame, target.x, target.y);
    if (!target || !face) {
      lastPlace = undefined;
      return beacon.remove();
    }

    const next = templateOf(face, edge(1), edge(1));
    if (next !== template) beacon.replaceChildren(pointer, cloneTile(next));
    template = next;
    const [dx, dy] = [target.x - middle.x, target.y - middle.y];
    const share = Math.min((half.x - INSET) / Math.abs(dx), (half.y - INSET) / Math.abs(dy));
    const transform = `translate(${css((middle.x + dx * share) * cell)},${css((middle.y + dy * share) * cell)})`;
    pointer.style.rotate = `${Math.atan2(dy, dx)}rad`;
    if (!lastPlace) element.append(beacon);
    if (lastPlace && glideMs()) motion.glide([{ transform: lastPlace }, { transform }], glideMs());
    else motion.rest({ transform });
    lastPlace = transform;
  }

  return { element, paint };
}
