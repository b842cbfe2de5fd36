import { mix } from '../colors.js';
import { cloud, downwards, each, heavensWith, hills, stars, steps, sunAt } from '../landscape.js';
import { faint, fill, line, look, oval } from '../plane/shapes.js';
import type { Color, Place, Shape, Spot } from '../theme.js';

/** The light that the orchard is seen in. Far things take on the colour of the `haze`. */
type Daylight = Record<
  'sky' | 'haze' | 'sun' | 'grass' | 'leaves' | 'path' | 'paint' | 'roof' | 'window',
  Color
>;

type Tree = readonly [x: number, y: number, size: number];

// prettier-ignore
const [FAR_TREES, NEAR_TREES]: [Tree[], Tree[]] = [
  [[39, 57, 2.2], [46, 59, 2.5], [54, 61, 2.8]],
  [[90, 66, 4], [78, 68, 4.4], [63, 70, 4.8], [12, 73, 6.4]],
];
/** The sizes of the bunches of leaves along the top. */
const BUNCHES = [11, 8, 9.5, 7, 8.5, 6.5, 9, 7.5, 10];
const FLOWERS = steps(13, 4, 7.6).map((x, n): Spot => [x, 92.5 + ((n * 7) % 5) * 1.3]);

function tree([x, y, size]: Tree, { leaves, haze, roof }: Daylight): Shape[] {
  const green = mix(leaves, 62 - 6 * size, haze);
  const top = y - 1.7 * size;
  const crown = (radius: number, middle: number) =>
    oval(x, middle, radius) +
    each([-0.6, 0.6], (side) => oval(x + side * radius, middle + size / 3, 0.7 * radius));
  const fruit = each(
    [0.3, -0.5, 0.6, 0],
    (down, n) => `M${x + (0.5 * n - 0.8) * size} ${top + down * size}h.1`,
  );
  return [
    faint(0.12, fill('dark', oval(x, y, 1.2 * size, size / 5))),
    line(mix(mix(roof, 55, 'dark'), 35, haze), size / 3.5, `M${x} ${y}V${top}`),
    fill(mix(green, 12, 'dark'), crown(size, top)),
    fill(green, crown(0.86 * size, top - size / 7)),
    line(mix(roof, 25, haze), size / 4.5, fruit),
  ];
}

/** Hills, a farm, trees, a fence and the path that the basket runs on, in a square of ten cells. */
function farm(light: Daylight) {
  const { sky, haze, sun, grass, paint, roof, path, window } = light;
  const far = (share: number) => mix(grass, share, haze);
  const flowers = each(FLOWERS, ([x, y]) => `M${x} ${y}h.01`);
  return look(
    fill(downwards(36, 60, mix(far(62), 35, sky), far(80)), hills(46, 37, 44, 39)),
    fill(downwards(48, 70, far(52), far(66)), hills(52, 49, 56, 58, 53)),
    fill(mix(paint, 20, haze), 'M15 54V45L20 40.5 25 45H32V56Z'),
    fill(mix(roof, 22, haze), 'M13.6 45.6 20 39.2H29L33.4 45.6H25L20 41Z'),
    fill(window, 'M18.5 53V48h3v5ZM27 47.5h2.5v2.5H27Z'),
    fill(downwards(50, 80, far(42), far(50)), hills(56, 52.5, 56, 60, 58)),
    ...FAR_TREES.flatMap((at) => tree(at, light)),
    fill(downwards(62, 82, far(22), far(34)), hills(66, 72, 67, 63)),
    ...NEAR_TREES.flatMap((at) => tree(at, light)),
    line(mix(paint, 22, grass), 1, 'M0 75H100M0 78.5H100'),
    fill(
      paint,
      each(steps(12, 3, 100 / 12), (x) => `M${x} 83V73.5l1.1-1.7 1.1 1.7V83Z`),
    ),
    fill(grass, hills(81, 82, 80.5, 82, 81, 82)),
    fill(path, hills(83.2, 83.8, 83, 83.8)),
    line(
      mix(path, 14, 'dark'),
      0.7,
      each(steps(9, 5, 11), (x, n) => `M${x} ${85.5 + (n % 3)}h1.2`),
    ),
    fill(downwards(88, 100, grass, mix(grass, 22, 'dark')), hills(88.5, 90, 89, 90, 88.5)),
    line(
      mix(grass, 35, 'dark'),
      0.45,
      each(FLOWERS, ([x, y]) => `M${x + 3} ${y + 1}l-.8-1.8m.8 1.8l1-2`),
    ),
    line(paint, 1.9, flowers),
    line(sun, 0.8, flowers),
  );
}

/** The boughs that the goods fall from, in a box of ten cells by two and a half. */
function boughs({ leaves, paint }: Daylight) {
  const bunches = (shift: number, y: number, grow: number) =>
    each(steps(11, -1, 1), (n) => {
      const size = BUNCHES.at(n % 9)! * grow;
      return oval((100 / 9) * n + shift, y, size, 4 * size);
    });
  const sprigs = (left: number, top: number) =>
    each(steps(9, left, 11), (x, n) => {
      const side = n % 2 ? 3.4 : -3.4;
      return `M${x} ${top + ((n * 5) % 4) * 6}q${side} -2 ${side} 12q${-side} 2 ${-side} -12Z`;
    });
  return look(
    fill(mix(leaves, 38, 'dark'), bunches(0, 38, 1)),
    fill(mix(leaves, 16, 'dark'), bunches(5.5, 22, 0.95)),
    fill(leaves, bunches(1, 2, 0.85)),
    fill(leaves, sprigs(7, 36)),
    fill(mix(leaves, 25, paint), sprigs(4, 4)),
  );
}

function orchard(light: Daylight, ...night: Shape[]): Place[] {
  const { sky, haze, paint, sun } = light;
  const clouds = [cloud(mix(paint, 25, sky), mix(paint, 60, sky))];
  const layers = [
    { looks: heavensWith(sunAt([76, 76], 7.5, sun), night), width: 10, bottom: 4.5 },
    { looks: [farm(light)], width: 10, bottom: 0 },
    { looks: [boughs(light)], width: 10, height: 2.5, top: 0 },
    { looks: clouds, width: 3.4, height: 1.7, count: 2, speed: 0.22, top: [2.4, 5.5] as const },
  ];
  return [{ ground: downwards(5, 68, sky, haze), layers }];
}

/** An orchard by day and by night. */
export const scenery = {
  light: orchard({
    sky: '#6cc4f5',
    haze: '#e6f7f4',
    sun: '#ffdf6b',
    grass: '#6cbf45',
    leaves: '#3fa045',
    path: '#ecd39a',
    paint: '#fffdf5',
    roof: '#e2523f',
    window: '#8a6a58',
  }),
  dark: orchard(
    {
      sky: '#131a45',
      haze: '#41508f',
      sun: '#cfdcff',
      grass: '#1f6653',
      leaves: '#1c6b55',
      path: '#5b6088',
      paint: '#8f9fd0',
      roof: '#a04a6a',
      window: '#ffd66b',
    },
    stars(),
  ),
};

/** The orchard in shades between the board's colour and another. */
const tinted = (tint: Color): Daylight => ({
  sky: mix('board', 10, tint),
  haze: 'board 8% light',
  sun: 'board 45% light',
  grass: mix('board', 34, tint),
  leaves: mix('board', 48, tint),
  path: 'board 16% light',
  paint: 'board 40% light',
  roof: 'board 70% accent',
  window: 'board 60% bonus',
});

/** For a board whose colour a site has chosen. A dark board's accent is bright, and would mix to mud. */
export const tintedScenery = {
  light: orchard(tinted('accent')),
  dark: orchard(tinted('wall'), stars()),
};
