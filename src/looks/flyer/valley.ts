import { mix } from '../colors.js';
import { cloud, downwards, each, heavensWith, hills, stars, steps, sunAt } from '../landscape.js';
import { fill, line, look, oval } from '../plane/shapes.js';
import type { Color, Place, SceneryLayer, Shape } from '../theme.js';

/** The light that the valley is seen in. The further away the `land`, the more it is lost in the `mist`. */
type Daylight = Record<'sky' | 'mist' | 'sun' | 'cloud' | 'land' | 'blossom' | 'window', Color>;

/** A steep, round-topped peak: its middle, the height of its top, and half its width. */
type Peak = readonly [x: number, top: number, half: number];

// prettier-ignore
const [FAR_PEAKS, NEAR_PEAKS]: [Peak[], Peak[]] = [
  [[14, 26, 14], [52, 34, 15], [33, 4, 17], [86, 30, 14], [70, 16, 13]],
  [[14, 22, 14], [35, 44, 15], [84, 38, 16], [62, 6, 18]],
];

function peaks(list: Peak[], color: Color, mist: Color) {
  const sides = list.flatMap(([x, top, half]) => {
    const right = `M${x} ${top}C${x + half * 0.62} ${top} ${x + half / 2} 80 ${x + half} 100`;
    const left = `H${x - half}C${x - half / 2} 80 ${x - half * 0.62} ${top} ${x} ${top}Z`;
    const ridge = `H${x + half / 4}Q${x} ${top + 38} ${x + half / 6} ${top + 20}T${x} ${top}Z`;
    return [
      fill(downwards(top, 96, color, mist), right + left),
      fill(downwards(top, 96, mix(color, 10, 'dark'), mist), right + ridge),
    ];
  });
  return look(...sides);
}

function pagoda(color: Color, { blossom, window }: Daylight) {
  const floors = (draw: (y: number, half: number) => string) =>
    each(steps(4, 24, 17), (y, floor) => draw(y, 7 + 2.5 * floor));
  const roofs = floors(
    (y, half) =>
      `M${39 - half} ${y - 4}Q44 ${y - 2} 50 ${y - 12}Q56 ${y - 2} ${61 + half} ${y - 4}l-5 5H${44 - half}Z`,
  );
  return look(
    fill(
      mix(color, 35, blossom),
      floors((y, half) => `M${50 - half} ${y}H${50 + half}v25H${50 - half}Z`),
    ),
    fill(
      window,
      floors((y) => `M47.5 ${y + 8}v-3a2.5 2.5 0 0 1 5 0v3Z`),
    ),
    fill(color, `M49 16 50 0 51 16Z${roofs}`),
  );
}

function cherryTree({ land, blossom, cloud }: Daylight) {
  const crown = (shift: number, grow: number) =>
    oval(50 - shift, 26 - shift, 23 * grow, 19 * grow) +
    each([24, 50, 76], (x) => oval(x - shift, 44 - shift, 20 * grow, 15 * grow));
  return look(
    line(mix(land, 35, 'dark'), 6, 'M48 100Q54 76 48 52M51 76Q66 68 72 52M49 70Q34 66 28 54'),
    fill(mix(blossom, 18, land), crown(0, 1)),
    fill(blossom, crown(2.5, 0.86)),
    line(
      mix(blossom, 60, cloud),
      4,
      'M42 16h.1M54 22h.1M38 28h.1M18 38h.1M28 42h.1M72 34h.1M82 40h.1M50 42h.1',
    ),
  );
}

/** Each layer's speed is its share of the river's, so that the nearest pass fastest. */
function valley(light: Daylight, ...night: Shape[]): Place {
  const { sky, mist, land, sun } = light;
  const far = (share: number) => mix(land, share, mist);
  const clouds = cloud(light.cloud, mix(light.cloud, 55, mist));
  const farPeaks = peaks(FAR_PEAKS, mix(far(52), 40, sky), mist);
  const nearPeaks = peaks(NEAR_PEAKS, far(38), far(78));
  const bank = look(fill(downwards(0, 100, far(30), far(52)), hills(30, 4, 26, 10)));
  const bushes = look(
    fill(
      downwards(0, 100, far(8), mix(land, 20, 'dark')),
      each(steps(9, 0, 12.5), (x, n) => oval(x, 70, 8, n % 2 ? 46 : 62)),
    ),
  );
  const layers: SceneryLayer[] = [
    { looks: heavensWith(sunAt([73, 28], 8.5, sun), night), width: 10, top: 0.3 },
    { looks: [farPeaks], width: 14, height: 6.5, bottom: 3, speed: 0.06 },
    { looks: [clouds], width: 3.6, height: 1.5, count: 2, top: [0.5, 5.5], speed: 0.13 },
    { looks: [nearPeaks], width: 12, height: 5.2, bottom: 1.8, speed: 0.2 },
    { looks: [pagoda(far(22), light)], width: 3.2, count: 0.6, bottom: 2.1, speed: 0.36 },
    { looks: [bank], width: 11, height: 1.7, bottom: 1.2, speed: 0.36 },
    { looks: [cherryTree(light)], width: 2.4, count: 3, bottom: 1.5, speed: 0.6 },
    { looks: [bushes], width: 6, height: 0.9, bottom: 1.2, speed: 0.6 },
  ];
  return { ground: downwards(0, 62, sky, mist), layers, waves: 1 };
}

const MORNING = {
  sky: '#8fd0ee',
  mist: '#ffe9d6',
  sun: '#ffd98a',
  cloud: '#fff',
  land: '#2f8f8a',
  blossom: '#ffa9c2',
  window: '#ffe9d6',
};
const EVENING = { ...MORNING, sky: '#b59ae8', mist: '#ffd29a', cloud: '#ffe3dc', land: '#7a5a9c' };
const NIGHT = {
  sky: '#11153d',
  mist: '#594a8f',
  sun: '#d9d6ff',
  cloud: '#514f96',
  land: '#14304f',
  blossom: '#a765a8',
  window: '#ffd66b',
};
const DAYBREAK = { ...NIGHT, sky: '#182a5e', mist: '#a85a7c', sun: '#ffd0b0', cloud: '#7d5a94' };

/** A river valley, whose light changes during the flight. */
export const scenery = {
  light: [valley(MORNING), valley(EVENING)],
  dark: [valley(NIGHT, stars()), valley(DAYBREAK, stars())],
};

/** The valley in shades between the board's colour and another. */
const tinted = (tint: Color): Daylight => ({
  sky: mix('board', 10, tint),
  mist: 'board 8% light',
  sun: 'board 45% light',
  cloud: 'board 22% light',
  land: mix('board', 36, tint),
  blossom: mix('board', 52, tint),
  window: 'board 60% bonus',
});

/** For a board whose colour a site has chosen. A dark board's accent is bright, and would mix to mud. */
export const tintedScenery = {
  light: [valley(tinted('accent'))],
  dark: [valley(tinted('wall'), stars())],
};
