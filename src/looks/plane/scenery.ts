import type { Chance } from '../chance.js';
import { mix } from '../colors.js';
import type { Color, Look, Place, SceneryLayer } from '../theme.js';
import { COLUMN, faint, line, look } from './shapes.js';
import {
  cloud,
  copse,
  farm,
  floe,
  haze,
  island,
  lake,
  mesa,
  patch,
  planet,
  ripples,
  several,
  type Land,
} from './terrain.js';

// Nothing here is red, has a dark edge, or is round and of a bullet's size: that is hostile fire.

const of = (land: Land, count: number, draw: (land: Land, chance: Chance) => Look) =>
  several(count, (chance) => draw(land, chance));

const patches = (color: Color): SceneryLayer => ({
  looks: several(3, (chance) => patch(color, chance)),
  width: 17,
  count: 3,
});

/** The air rushing past. */
const wind = (color: Color, opacity: number): SceneryLayer => ({
  looks: [look(faint(opacity, line(color, 100, COLUMN)))],
  width: 0.07,
  height: 3.5,
  count: 2,
  speed: 26,
});

const clouds = (
  top: Color,
  belly: Color,
  opacity: number,
  width: number,
  count: number,
  speed?: number,
): SceneryLayer => ({
  looks: several(4, (chance) => cloud(top, belly, opacity, chance)),
  width,
  height: 0.6 * width,
  count,
  speed,
});

/** Small clouds far below, and large ones that pass close. */
function weather({ isLit }: Land): SceneryLayer[] {
  const [top, belly] = isLit ? ['#5a6ca6', '#34416f'] : ['#fff', '#d2e6f7'];
  return [
    clouds(top, belly, isLit ? 0.35 : 0.6, 4.5, 1.5, 4),
    clouds(top, belly, isLit ? 0.45 : 0.85, 9, 1, 7),
    wind('#fff', isLit ? 0.14 : 0.45),
  ];
}

const over = (land: Land, waves: number, ...layers: SceneryLayer[]): Place => ({
  ground: land.ground,
  waves,
  shadows: land.isLit ? 0.3 : 0.16,
  layers: [...layers, ...weather(land)],
});

const sea = (land: Land) =>
  over(
    land,
    2,
    patches(mix(land.ground, 14, land.shade)),
    { looks: [ripples(land.foam, 0.4)], width: 1.7, count: 26 },
    { looks: of(land, 5, island), width: 15, count: 3.4 },
  );

const fields = (land: Land) =>
  over(
    land,
    3,
    patches(land.grass),
    { looks: of(land, 4, copse), width: 4, count: 14 },
    { looks: [...of(land, 3, farm), ...of(land, 1, lake)], width: 14, count: 4 },
  );

const desert = (land: Land) =>
  over(
    land,
    2,
    patches(mix(land.ground, 45, land.foam)),
    { looks: [ripples(land.shade, 0.16)], width: 2.6, count: 22 },
    { looks: [...of(land, 4, mesa), ...of(land, 1, lake)], width: 12, count: 4 },
  );

const ice = (land: Land) =>
  over(
    land,
    3,
    patches(mix(land.ground, 14, land.shade)),
    { looks: of(land, 5, floe), width: 2.6, count: 16 },
    { looks: of(land, 6, floe), width: 12, count: 4.5 },
  );

const aboveTheClouds: Place = {
  ground: '#a9c4f5',
  waves: 5,
  layers: [
    { looks: [haze('#ffe3c9', 0.8), haze('#c9b8f7', 0.8)], width: 26, count: 2.5 },
    clouds('#d3dffb', '#b4c2ef', 0.8, 7, 14),
    clouds('#eef1ff', '#c6cff5', 0.9, 11, 4),
    clouds('#fff', '#dcdffa', 0.9, 10, 1.5, 7),
    wind('#fff', 0.5),
  ],
};

const stars = (width: number, count: number, speed?: number): SceneryLayer => ({
  looks: [haze('#fff', 0.9), haze('#a9c8ff', 0.9), haze('#fff', 0.5)],
  width,
  count,
  speed,
});

const space: Place = {
  ground: '#0b0f26',
  waves: 5,
  layers: [
    { looks: [haze('#4630a8', 0.5), haze('#12608c', 0.45)], width: 26, count: 3 },
    stars(0.22, 130),
    { looks: [planet('#5a78c9', '#0b0f26'), planet('#3f9a9c', '#0b0f26')], width: 10, count: 1 },
    stars(0.3, 10, 5),
    wind('#bcd9ff', 0.25),
  ],
};

const day: Land = {
  ground: '#74cbec',
  water: '#a5eeee',
  foam: '#fff',
  sand: '#f8ebbb',
  grass: '#a3d987',
  wood: '#62b673',
  shade: '#1d6a9c',
  house: '#fdf6e6',
};

const night: Land = {
  ground: '#0f1f42',
  water: '#17456b',
  foam: '#4f7fae',
  sand: '#3a5473',
  grass: '#1b4450',
  wood: '#12323f',
  shade: '#02050f',
  house: '#ffd98a',
  isLit: true,
};

/** The shooter's own world, by day on a light board and by night on a dark one. */
export const planeScenery = {
  light: [
    sea(day),
    fields({ ...day, ground: '#b5df94', water: '#86d3ee', sand: '#efe5a6', shade: '#2c6b55' }),
    desert({
      ...day,
      ground: '#f3dcab',
      water: '#86d3ee',
      sand: '#e8c08e',
      foam: '#fff3d6',
      shade: '#96603f',
    }),
    ice({ ...day, ground: '#8dbde6', water: '#b4e2f5', sand: '#e9f5fd' }),
    aboveTheClouds,
  ],
  dark: [
    sea(night),
    fields({ ...night, ground: '#122b38', sand: '#29434f', grass: '#173843', wood: '#0d222e' }),
    desert({ ...night, ground: '#231f42', sand: '#38305c', foam: '#5a5088' }),
    ice({ ...night, ground: '#0b2038', water: '#11485a', sand: '#2c4c70', foam: '#3b6088' }),
    space,
  ],
} satisfies Record<string, Place[]>;
