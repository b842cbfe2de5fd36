import { clamp } from '../../engine/core/clamp.js';
import { COMPASS, type Direction, type Point } from '../../engine/core/directions.js';
import { beside } from '../../engine/games/snake/cells.js';
import { SHADE, SHINE } from '../../looks/snake/breeds.js';
import { SHADOW } from '../../looks/snake/shapes.js';
import type { Color } from '../../looks/theme.js';
import { between } from '../boards/easing.js';
import type { Patch } from './shot.js';
import { NECK_CELLS, SWALLOW_PACE, TAIL_CELLS, type Joint, type Spine } from './spine.js';

/** Half the width of the trunk. All lengths here are in cells. */
const GIRTH = 0.38;
const TIP = 0.1;
const SLICES_A_CELL = 8;
/** An outline that bends less than this at a corner needs no corner there. */
const STRAIGHT = 1e-5;
/** The way that light falls. */
const LIGHT = { x: 0.45, y: 0.9 };

/** A cut across the body. */
interface Slice {
  /** Half its width. */
  radius: number;
  /** How far it has swung to one side. */
  sway: number;
  /** The width of the marking on its back, as a share of its own. */
  marking: number;
}

/** A body at one moment. A place on it is a distance back from the centre of the head's cell. */
export interface Body {
  front: number;
  tip: number;
  sliceAt(place: number): Slice;
}

/** A place across the body, in radii from its middle. `away` is 1 where the positive side faces away from the light, and -1 where it faces it. */
type Edge = (away: number, marking: number) => number;

/** A strip of colour along the body. Without a `fill` it is the skin. */
interface Band {
  fill?: Color;
  left: Edge;
  right: Edge;
}

/** The skin, its shadow on the ground, its two flanks and its shine. */
const BANDS: Band[] = [
  { left: () => -1, right: () => 1 },
  {
    fill: SHADOW,
    left: (away) => Math.sign(away),
    right: (away) => Math.sign(away) + 0.36 * away,
  },
  { fill: SHADE, left: () => -1, right: (away) => -0.8 - 0.17 * away },
  { fill: SHADE, left: (away) => 0.8 - 0.17 * away, right: () => 1 },
  { fill: SHINE, left: (away) => -0.13 - 0.55 * away, right: (away) => 0.13 - 0.55 * away },
];

const MARKING: Band = {
  fill: 'light 40% transparent',
  left: (_, marking) => -marking,
  right: (_, marking) => marking,
};

/** The trunk, which is the same everywhere and at all times. */
export const TRUNK: Body = {
  front: -Infinity,
  tip: Infinity,
  sliceAt: () => ({ radius: GIRTH, sway: 0, marking: 0 }),
};

/** Rises like a quarter circle from 0 to 1, which makes an end round. */
const rounded = (share: number) => Math.sqrt(1 - (1 - clamp(share)) ** 2);

/** A smooth hill: 1 at 0, and 0 from a distance of 1. */
const hill = (distance: number) => (1 + Math.cos(Math.PI * clamp(Math.abs(distance)))) / 2;

/** A snake's body `lag` of a tick before it gets to its spine's cells, with its head at `front`. */
export function bodyOf(spine: Spine, tick: number, lag: number, front: number): Body {
  const tip = spine.snake.length - 0.55 + spine.leaving * lag;
  const taper = clamp(0.66 * (tip - front), 1, TAIL_CELLS - 0.5);

  function sliceAt(place: number): Slice {
    const toTip = tip - place;
    const behindHead = place - front;
    const thinness = (1 - clamp(toTip / taper)) ** 1.7;
    const fade = clamp((NECK_CELLS - 1.5 - behindHead) / 5);
    let swell = 0;
    for (const at of spine.swallows) {
      swell = Math.max(swell, hill((behindHead - at - 0.4 + SWALLOW_PACE * lag) / 0.95));
    }
    const girth = between(GIRTH, TIP, thinness) * (1 + 0.45 * swell * fade);
    const diamond = 1 - Math.abs(((behindHead + 0.375) % 1) - 0.5) / 0.375;
    return {
      radius: Math.min(girth, 0.5) * rounded(toTip / TIP) * rounded(behindHead / GIRTH),
      sway: 0.16 * thinness * Math.sin(1.5 * toTip + 0.9 * (tick - lag)),
      marking: 0.46 * clamp(diamond) * fade * clamp(toTip - 0.3),
    };
  }
  return { front, tip, sliceAt };
}

/** A slice at its point of the middle line within a cell, and the way across the body there. */
interface Rib extends Point {
  acrossX: number;
  acrossY: number;
  slice: Slice;
}

/** The middle line runs from the side `ahead` (0) to the side `back` (1), straight or in a quarter circle. */
function ribAt({ ahead, back }: Joint, share: number, slice: Slice): Rib {
  const a = COMPASS[ahead];
  const b = COMPASS[back];
  if (a.opposite === back) {
    const along = 0.5 - share;
    return { x: 0.5 + a.x * along, y: 0.5 + a.y * along, acrossX: -a.y, acrossY: a.x, slice };
  }
  const sin = Math.sin((share * Math.PI) / 2);
  const cos = Math.cos((share * Math.PI) / 2);
  return {
    x: 0.5 + (a.x * (1 - sin) + b.x * (1 - cos)) / 2,
    y: 0.5 + (a.y * (1 - sin) + b.y * (1 - cos)) / 2,
    acrossX: b.y * sin - a.y * cos,
    acrossY: a.x * cos - b.x * sin,
    slice,
  };
}

/** The places at which to slice a stretch. They travel with the body, or its outline would shimmer. */
function placesIn(from: number, to: number, { front, tip }: Body): number[] {
  const phase = Number.isFinite(front) ? front : 0;
  const places = [from];
  const cap = Math.min(to, tip - TIP);
  for (let i = Math.ceil((from - phase) * SLICES_A_CELL); phase + i / SLICES_A_CELL < cap; i++) {
    places.push(phase + i / SLICES_A_CELL);
  }
  for (const place of [tip - TIP, tip - TIP / 2, tip - TIP / 6]) {
    if (place > from && place < to) places.push(place);
  }
  places.push(to);
  return places;
}

/** Adds a corner to an outline, in place of the last if that lies on the way to it. */
function extend(outline: Point[], to: Point) {
  const from = outline.at(-2);
  const via = outline.at(-1);
  if (from && via) {
    const [inX, inY, outX, outY] = [via.x - from.x, via.y - from.y, to.x - via.x, to.y - via.y];
    const goesOn = inX * outX + inY * outY >= 0;
    if (goesOn && Math.abs(inX * outY - inY * outX) < STRAIGHT) outline.pop();
  }
  outline.push(to);
}

function bandsOf(ribs: Rib[], skin: Color): Patch['bands'] {
  const isMarked = ribs.some(({ slice }) => slice.marking);
  return (isMarked ? [...BANDS, MARKING] : BANDS).map(({ fill = skin, left, right }) => {
    const pointOn = (edge: Edge, { x, y, acrossX, acrossY, slice }: Rib) => {
      const away = acrossX * LIGHT.x + acrossY * LIGHT.y;
      const out = clamp(slice.sway + edge(away, slice.marking) * slice.radius, -0.5, 0.5);
      return { x: x + acrossX * out, y: y + acrossY * out };
    };
    const outline: Point[] = [];
    for (const rib of ribs) extend(outline, pointOn(left, rib));
    for (let i = ribs.length - 1; i >= 0; i--) extend(outline, pointOn(right, ribs[i]!));
    return { fill, outline };
  });
}

/** What goes on beyond a cell's side into a portal, where it narrows to nothing as if sinking. */
function sinking(last: Rib, to: Direction, depth: number): Rib[] {
  const { x, y } = COMPASS[to];
  return Array.from({ length: SLICES_A_CELL + 1 }, (_, i) => {
    const share = i / SLICES_A_CELL;
    const along = depth * share - 1;
    const slice = { ...last.slice, radius: last.slice.radius * (1 - share ** 1.7), marking: 0 };
    return { ...last, x: last.x + x * along, y: last.y + y * along, slice };
  });
}

/** What a body shows in one of its cells, and in any portal by which it enters or leaves that cell. */
export function patchesOf(
  joint: Joint,
  body: Body,
  skin: Color,
  isPortal: (cell: Point) => boolean,
): Patch[] {
  const [start, end] = [joint.index - 0.5, joint.index + 0.5];
  const [from, to] = [Math.max(start, body.front), Math.min(end, body.tip)];
  if (from >= to) return [];
  const ribs = placesIn(from, to, body).map((place) =>
    ribAt(joint, place - start, body.sliceAt(place)),
  );
  const patches = [{ x: joint.x, y: joint.y, bands: bandsOf(ribs, skin) }];
  for (const [side, rib, beyond] of [
    [joint.ahead, ribs[0]!, start - body.front],
    [joint.back, ribs.at(-1)!, body.tip - end],
  ] as const) {
    const cell = beside(joint, side);
    if (beyond <= 0 || !isPortal(cell)) continue;
    patches.push({
      ...cell,
      bands: bandsOf(sinking(rib, side, Math.min(beyond, 0.6)), skin),
    });
  }
  return patches;
}

/**
 * Slivers of skin that carry a trunk on into the cells of its two ends. Where the ends are drawn on
 * another canvas, a board that is scaled or gliding would otherwise show a hairline between the two.
 */
export function seamsOf({ joints }: Spine, skin: Color): Patch[] {
  const [neck, tail] = joints.slice(NECK_CELLS - 1);
  if (!neck || !tail || tail.index === neck.index + 1) return [];
  return [
    ...patchesOf(neck, { ...TRUNK, front: neck.index + 0.4 }, skin, () => false),
    ...patchesOf(tail, { ...TRUNK, tip: tail.index - 0.4 }, skin, () => false),
  ].map((patch) => ({ ...patch, bands: patch.bands.slice(0, 1) }));
}
