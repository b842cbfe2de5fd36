import { chanceFrom, type Chance } from '../chance.js';
import { mix } from '../colors.js';
import type { Color, Look, Shape, Spot } from '../theme.js';
import { faint, fill, glow, line, look, oval } from './shapes.js';

// The sun, or the moon, stands at the top left of all that is drawn here.

/** The colours of one landscape at one time of day. */
export interface Land {
  ground: Color;
  water: Color;
  foam: Color;
  sand: Color;
  grass: Color;
  wood: Color;
  shade: Color;
  /** Of roofs by day, and of windows by night. */
  house: Color;
  /** Whether lamps burn. */
  isLit?: boolean;
}

const round = (value: number) => Math.round(value * 10) / 10;
const pointsOf = (spots: Spot[]) => spots.map(([x, y]) => `${round(x)} ${round(y)}`).join(' ');
const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

/** So many looks from one drawing, each with random numbers of its own. */
export const several = (count: number, draw: (chance: Chance) => Look): Look[] =>
  times(count, (index) => draw(chanceFrom(index)));

/** A closed curve that rounds off each corner. */
function smooth(corners: Spot[]): string {
  const curves = corners.map(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length]!;
    return pointsOf([
      [x, y],
      [(x + nextX) / 2, (y + nextY) / 2],
    ]);
  });
  const start = curves.at(-1)!.split(' ').slice(2).join(' ');
  return `M${start}Q${curves.join(' ')}Z`;
}

const jagged = (corners: Spot[]) => `M${pointsOf(corners)}Z`;

/** One uneven outline around the middle at any radius, as the contour lines of a map. It may be moved down and right. */
function contours(chance: Chance, count: number, roughness: number, join = smooth) {
  const [lean, tilt] = [chance(0, 7), chance(0, 7)];
  const bays = times(count, (index) => {
    const angle = (2 * Math.PI * (index + chance(-0.2, 0.2))) / count;
    const swell = 0.45 * Math.sin(2 * angle + lean) + 0.25 * Math.sin(3 * angle + tilt);
    return { angle, depth: roughness * (swell + chance(-0.3, 0.3)) };
  });
  return (radius: number, shift = 0) =>
    join(
      bays.map(({ angle, depth }): Spot => {
        const far = radius + depth * Math.min(1, radius / 24);
        return [50 + shift + far * Math.cos(angle), 50 + shift + far * Math.sin(angle)];
      }),
    );
}

/** Places within a radius of the middle. */
const scatter = (chance: Chance, count: number, radius: number, hole = 0) =>
  times(count, (): Spot => {
    const [angle, far] = [chance(0, 7), hole + (radius - hole) * Math.sqrt(chance(0, 1))];
    return [50 + far * Math.cos(angle), 50 + far * Math.sin(angle)];
  });

const dots = (spots: Spot[], radius: number, shift = 0) =>
  spots.map(([x, y]) => oval(round(x + shift), round(y + shift), round(radius))).join('');

const trees = ({ wood, shade, foam }: Land, spots: Spot[], radius: number): Shape[] => [
  faint(0.3, fill(shade, dots(spots, radius, radius / 2))),
  fill(wood, dots(spots, radius)),
  faint(0.2, fill(foam, dots(spots, radius * 0.55, -radius / 3))),
];

function houses({ house, shade, isLit }: Land, spots: Spot[], size: number): Shape[] {
  const boxes = (width: number, shift = 0) =>
    spots
      .map(([x, y]) => `M${pointsOf([[x + shift, y + shift]])}h${width}v${0.7 * size}h${-width}Z`)
      .join('');
  if (!isLit) return [faint(0.3, fill(shade, boxes(size, size / 3))), fill(house, boxes(size))];
  const halos = spots.map((spot) => faint(0.22, glow(house, spot, 3 * size)));
  return [...halos, faint(0.8, fill(house, boxes(size / 2)))];
}

/** A wooded island, in its shallows. */
export function island(land: Land, chance: Chance): Look {
  const { water, foam, sand, grass, shade } = land;
  const shore = contours(chance, 16, 11);
  return look(
    faint(0.3, fill(water, shore(39))),
    faint(0.65, fill(water, shore(33))),
    faint(0.4, line(foam, 0.5, shore(29.5))),
    faint(0.85, fill(foam, shore(27))),
    fill(sand, shore(25.6)),
    faint(0.25, fill(shade, shore(21, 0.7))),
    fill(grass, shore(21)),
    faint(0.2, fill(shade, shore(11, -0.5))),
    fill(mix(grass, 22, sand), shore(10.5, -2)),
    ...trees(land, scatter(chance, 16, 15, 9), 2.1),
    ...houses(land, scatter(chance, 3, 7), 2.6),
  );
}

/** Ground of a slightly other colour, such as a deep in the sea. */
export function patch(color: Color, chance: Chance): Look {
  const edge = contours(chance, 12, 12);
  return look(faint(0.45, fill(color, edge(38))), faint(0.5, fill(color, edge(26))));
}

/** The crests of small waves, or of dunes. */
export const ripples = (color: Color, opacity: number): Look =>
  look(
    faint(
      opacity,
      line(color, 5, 'M6 40q11 10 22 0q11 10 22 0q11 10 22 0M46 68q11 10 22 0q11 10 22 0'),
    ),
  );

/** A patchwork of fields between hedges, with a farm. */
export function farm(land: Land, chance: Chance): Look {
  const { sand, grass, wood, ground } = land;
  const turn = chance(-0.5, 0.5);
  const turned = (x: number, y: number): Spot => [
    50 + x * Math.cos(turn) - y * Math.sin(turn),
    50 + x * Math.sin(turn) + y * Math.cos(turn),
  ];
  const crops = [sand, grass, mix(ground, 50, sand), mix(grass, 30, wood), mix(sand, 35, grass)];
  const fields = times(3, (row) => {
    const [top, bottom] = [22 * row - 33, 22 * row - 12];
    const hedges = [chance(-35, -24), chance(-16, -5), chance(5, 16), chance(24, 35)];
    return times(3, (column): Shape[] => {
      const [left, right] = [hedges[column]!, hedges[column + 1]! - 1];
      const edge = jagged([
        turned(left, top),
        turned(right, top),
        turned(right, bottom),
        turned(left, bottom),
      ]);
      const furrows = times(6, (index) => {
        const y = top + 3 * (index + 1);
        return `M${pointsOf([turned(left + 2, y), turned(right - 2, y)])}`;
      });
      const crop = crops[Math.floor(chance(0, crops.length))]!;
      const field = { path: edge, fill: crop, stroke: mix(ground, 55, wood), width: 0.9 };
      return (row + column) % 2 ? [field] : [field, faint(0.22, line(wood, 0.8, furrows.join('')))];
    });
  });
  const yard = times(4, (index) => turned(-4 + 5 * (index % 2) + chance(0, 1), -6 + 3 * index));
  const lane = times(7, (index) => turned(chance(-30, 30), index % 2 ? 11 : -33));
  return look(...fields.flat(2), ...trees(land, lane, 2), ...houses(land, yard, 3.4));
}

/** A clump of trees. */
export const copse = (land: Land, chance: Chance): Look =>
  look(...trees(land, scatter(chance, 22, 32), 9), ...trees(land, scatter(chance, 7, 20), 9));

/** A lake, with trees on its bank. */
export function lake(land: Land, chance: Chance): Look {
  const bank = contours(chance, 12, 9);
  return look(
    fill(land.grass, bank(36)),
    fill(land.sand, bank(28)),
    fill(mix(land.water, 30, land.foam), bank(25)),
    fill(land.water, bank(21, 0.6)),
    ...trees(land, scatter(chance, 20, 39, 33), 2.6),
  );
}

/** Rock that rises in steps. */
export function mesa({ sand, shade, foam }: Land, chance: Chance): Look {
  const rim = contours(chance, 15, 11, jagged);
  const steps = [30, 21, 11].flatMap((radius, step) => [
    faint(0.22, fill(shade, rim(radius, 5 - 3 * step))),
    fill(mix(sand, 24, shade), rim(radius, 1.5 - 3 * step)),
    fill(mix(sand, 16 * step, foam), rim(radius - 0.5, -1 - 3 * step)),
  ]);
  return look(faint(0.25, fill(sand, rim(38))), ...steps);
}

/** A sheet of ice, with the part of it that is under water. */
export function floe({ water, foam, sand, shade }: Land, chance: Chance): Look {
  const rim = contours(chance, 10, 10, jagged);
  return look(
    faint(0.6, fill(water, rim(38, 1))),
    fill(mix(sand, 25, shade), rim(32, 2)),
    fill(sand, rim(32)),
    faint(0.15, fill(shade, rim(17, -2))),
    fill(foam, rim(17, -4)),
    faint(0.2, line(shade, 0.7, `M${pointsOf(scatter(chance, 1, 28, 26))}l-5 -3 -2 -6`)),
  );
}

/** A heap of cloud, for a box that is 5 wide to 3 high. */
export function cloud(top: Color, belly: Color, opacity: number, chance: Chance): Look {
  const heaps = times(7, (index) => {
    const middle = 1 - Math.abs(index - 3) / 3;
    const radius = 7.5 + middle * chance(6, 13);
    return { x: 11 + 13 * index, y: 80 - 1.67 * radius - middle * chance(-2, 12), radius };
  });
  const outline = (shrink: number, shift: number) => {
    const puff = (x: number, y: number, wide: number, tall: number) =>
      oval(
        round(x + shift),
        round(y + 3 * shift),
        round(wide - shrink),
        round(tall - 1.67 * shrink),
      );
    const tops = heaps.map(({ x, y, radius }) => puff(x, y, radius, 1.67 * radius));
    return tops.join('') + puff(33, 72, 22, 14) + puff(64, 73, 25, 15);
  };
  return { shapes: [fill(belly, outline(0, 0)), fill(top, outline(1.4, -1.2))], opacity };
}

/** Light or mist that fades out towards its edge. */
export const haze = (color: Color, opacity: number): Look => look(faint(opacity, glow(color)));

/** A banded planet with a ring. */
export const planet = (color: Color, night: Color): Look =>
  look(
    faint(0.3, glow(color, [50, 50], 42)),
    faint(0.35, line(color, 3, 'M26 48C-12 72 10 80 56 60S106 20 70 34')),
    fill(color, oval(50, 50, 26)),
    faint(0.18, line(night, 3, 'M29 44Q48 42 66 32M28 58Q52 56 73 42M37 69Q58 67 73 57')),
    {
      path: oval(50, 50, 26.2),
      fill: {
        center: [38, 36],
        radius: 46,
        stops: [
          [25, mix(night, 100, 'transparent')],
          [100, night],
        ],
      },
    },
    faint(0.5, line(color, 3, 'M12 70Q30 71 56 60T92 36')),
  );
