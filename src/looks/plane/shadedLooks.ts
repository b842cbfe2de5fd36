import { mix } from '../colors.js';
import type { Color, Gradient, Look, Shape, Spot } from '../theme.js';
import { bossLooks } from './bossLooks.js';
import { enemyLooks } from './enemyLooks.js';
import {
  clear,
  faint,
  fill,
  glow,
  line,
  look,
  oval,
  pair,
  solid,
  star,
  symmetric,
} from './shapes.js';
import { signLooks } from './signLooks.js';

const lighter = (color: Color, percent: number) => mix(color, percent, 'light');
const darker = (color: Color, percent: number) => mix(color, percent, 'dark');

/** Colours from the left edge to the right. */
const across = (...stops: Gradient['stops']): Gradient => ({ from: [0, 0], to: [100, 0], stops });
/** Colours from the top edge to the bottom. */
const down = (...stops: Gradient['stops']): Gradient => ({ from: [0, 0], to: [0, 100], stops });

/** Metal with a ridge down its middle, lit from the left. */
const ridged = (color: Color) =>
  across(
    [0, darker(color, 8)],
    [49.5, lighter(color, 36)],
    [50.5, color],
    [100, darker(color, 36)],
  );

/** A round body, lit from the top left. */
const domed = (color: Color, center: Spot = [38, 28], radius = 72): Gradient => ({
  center,
  radius,
  stops: [
    [0, lighter(color, 55)],
    [42, color],
    [100, darker(color, 42)],
  ],
});

/** A flat drawing with light and shade on each of its solid parts, and an edge in that part's own colour. */
function shaded({ shapes = [] }: Look, surface: (color: Color) => Gradient): Look {
  const shade = (shape: Shape): Shape =>
    typeof shape.fill === 'string' && shape.stroke === 'dark'
      ? { ...shape, fill: surface(shape.fill), stroke: darker(shape.fill, 82) }
      : shape;
  return { shapes: shapes.map(shade) };
}

const withShapes = ({ shapes = [] }: Look, ...more: Shape[]) => look(...shapes, ...more);

const plane = withShapes(
  shaded(
    look(
      solid('wall', pair('M71,30 75,30 76,56 70,52Z'), 2),
      solid('player', symmetric('50,66 60,70 76,90 75,97 58,92 50,92'), 2.6),
      solid('player', symmetric('50,22 60,34 92,60 94,48 97,48 98,78 92,76 64,72 50,76'), 2.6),
      fill('light', pair('M78,51 84,56 84,73 78,72Z')),
      fill('bonus', pair('M86,58 89,60 89,74 86,73.5Z')),
      solid('wall', pair('M53,54 60,46 66,54 65,86 63,91 55,91 53,86Z'), 2.4),
      solid('light', 'M50,2C58,12 61,32 60,54L56,82 50,88 44,82 40,54C39,32 42,12 50,2Z', 2.6),
    ),
    ridged,
  ),
  {
    path: 'M50,22C56,28 57,40 55,49Q50,54 45,49C43,40 44,28 50,22Z',
    fill: down([22, lighter('rival', 55)], [52, darker('rival', 40)]),
    stroke: 'dark',
    width: 1.6,
  },
  faint(0.85, line('light', 1.8, 'M48.5,30Q47,35 47.2,40')),
  fill('player', symmetric('50,58 52.5,64 52,78 50,82')),
);

/** A power-up as a glass bead in a halo. Its icon is the flat look's. */
function bead(color: Color, { shapes = [] }: Look): Look {
  return look(
    { path: oval(50, 50, 44), fill: domed(color), stroke: darker(color, 60), width: 4 },
    fill(
      {
        center: [42, 36],
        radius: 52,
        stops: [
          [45, 'board'],
          [100, mix('board', 30, color)],
        ],
      },
      oval(50, 50, 35.5),
    ),
    ...shapes.slice(2),
  );
}

const BLOCK = 'M0 0H100V100H0Z';
const HOT = lighter('enemy', 45);

/** The shooter's tiles with light and shade. All hostile fire is `enemy` around a white core, in a dark edge. */
export const shadedLooks = {
  ...Object.fromEntries(
    Object.entries(enemyLooks).map(([tile, flat]) => [tile, shaded(flat, domed)]),
  ),
  dart: shaded(enemyLooks.dart, ridged),
  tank: shaded(enemyLooks.tank, ridged),
  carrier: withShapes(
    shaded(bossLooks.carrier, ridged),
    faint(0.35, line('dark', 0.6, pair('M66,58 80,54 95,58M89,33 91,58M58,10 61,30'))),
    faint(0.7, glow('light', [50, 54], 13)),
  ),
  kraken: withShapes(
    shaded(bossLooks.kraken, (color) => domed(color, [42, 18], 80)),
    fill('light', oval(47, 41, 1.6, 2.6)),
  ),
  fortress: withShapes(
    shaded(bossLooks.fortress, ridged),
    faint(0.35, line('dark', 0.6, pair('M84,23 98,23M84,55 98,55M54,16 50,34'))),
  ),

  plane,
  ghost: { ...plane, opacity: 0.55 },
  bubble: look(
    fill(
      {
        center: [50, 50],
        radius: 48,
        stops: [
          [62, clear('rival')],
          [100, mix('rival', 45, 'transparent')],
        ],
      },
      oval(50, 50, 48),
    ),
    line(lighter('rival', 30), 2, oval(50, 50, 48)),
    faint(0.9, line('light', 3, 'M13,36A40,40 0 0 1 36,13')),
  ),
  bullet: look(
    fill(
      down([0, 'player'], [45, 'player'], [100, clear('player')]),
      'M50,0C92,6 86,36 50,100C14,36 8,6 50,0Z',
    ),
    fill(
      down([10, 'light'], [70, lighter('player', 40)]),
      'M50,6C70,11 66,32 50,66C34,32 30,11 50,6Z',
    ),
  ),
  beam: look(
    fill(
      across(
        [0, clear('player')],
        [20, 'player'],
        [40, 'light'],
        [60, 'light'],
        [80, 'player'],
        [100, clear('player')],
      ),
      BLOCK,
    ),
  ),
  spark: look(faint(0.9, glow('bonus', [50, 50], 36)), fill('light', star(4, 34, 6))),

  orb: look({
    path: oval(50, 50, 45),
    fill: {
      center: [50, 50],
      radius: 45,
      stops: [
        [38, 'light'],
        [52, HOT],
        [72, 'enemy'],
      ],
    },
    stroke: darker('enemy', 65),
    width: 9,
  }),
  bolt: look(
    { path: star(4, 46, 37), fill: 'enemy', stroke: darker('enemy', 65), width: 8 },
    fill(HOT, star(4, 30, 20)),
    fill('light', star(4, 22, 14)),
  ),
  ray: look(
    fill(
      across(
        [0, darker('enemy', 45)],
        [6, 'enemy'],
        [20, 'enemy'],
        [32, HOT],
        [42, 'light'],
        [58, 'light'],
        [68, HOT],
        [80, 'enemy'],
        [94, 'enemy'],
        [100, darker('enemy', 45)],
      ),
      BLOCK,
    ),
  ),
  lane: look(
    faint(
      0.5,
      fill(
        across(
          [0, 'enemy'],
          [3, 'enemy'],
          [6, mix('enemy', 55, 'transparent')],
          [50, mix('enemy', 80, 'transparent')],
          [94, mix('enemy', 55, 'transparent')],
          [97, 'enemy'],
        ),
        BLOCK,
      ),
    ),
    faint(0.7, signLooks.lane.shapes![1]!),
  ),
  charge: look(glow('enemy'), fill(HOT, star(4, 46, 11)), fill('light', star(4, 30, 9))),
  alert: shaded(signLooks.alert, ridged),

  spread: bead('player', signLooks.spread),
  laser: bead('bonus', signLooks.laser),
  shield: bead('rival', signLooks.shield),
  bomb: bead('magic', signLooks.bomb),
  life: bead('leaf', signLooks.life),
};

const STRIPES = Array.from(
  { length: 25 },
  (_, index) => `M${4 * index} 0h2l-1 11h-2ZM${4 * index} 89h2l-1 11h-2Z`,
);
const FIRE = mix('bonus', 42, 'enemy');

/** What a board adds to the sprites. No rule knows of these, so they are no tiles of the game. */
export const trimLooks = {
  exhaust: look(
    fill(
      down([0, 'bonus'], [45, FIRE], [100, clear(FIRE)]),
      pair('M52,0H98Q100,36 75,100Q50,36 52,0Z'),
    ),
    fill(down([0, 'light'], [60, 'bonus']), pair('M62,0H88Q90,22 75,58Q60,22 62,0Z')),
  ),
  fire: look(
    fill(
      down([0, clear('dark')], [60, mix('dark', 45, 'transparent')]),
      'M50,0C100,20 90,70 50,92C10,70 0,20 50,0Z',
    ),
    fill(FIRE, 'M52,26C56,50 88,62 82,82C76,104 24,104 18,82C14,68 30,62 32,48Q44,52 52,26Z'),
    fill('bonus', 'M52,54C56,70 72,76 67,87C62,98 38,98 33,87C29,76 48,72 52,54Z'),
    fill(lighter('bonus', 80), oval(50, 88, 9, 6)),
  ),
  muzzle: look(glow('player'), fill('light', star(4, 40, 9))),
  halo: look(faint(0.85, glow('light'))),
  flare: look(glow('enemy'), fill(HOT, star(10, 44, 24)), fill('light', star(10, 33, 19))),
  banner: look(
    faint(0.8, fill(darker('enemy', 25), BLOCK)),
    fill('dark', 'M0 0H100V11H0ZM0 89H100V100H0Z'),
    fill('bonus', STRIPES.join('')),
  ),
};
