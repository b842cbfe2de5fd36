import { burst } from '../burst.js';
import { mix } from '../colors.js';
import { downwards, each, hills, steps } from '../landscape.js';
import { faint, fill, glow, line, look, oval, star } from '../plane/shapes.js';
import type { Color, Look, Shape } from '../theme.js';

/** One colour a rung, from 2 to 2048 and beyond. */
const COLORS = [
  '#fff0cf',
  '#ffd83f',
  '#ffa23a',
  '#6fe08a',
  '#45d6e0',
  '#6fb0ff',
  '#c493ff',
  '#ff8fd0',
  '#ff7d6b',
  '#c4e84f',
  '#ffc21a',
  '#d9dff0',
];
/** For themes of few colours. */
const INKS = ['text', 'bonus', 'rival', 'food', 'magic', 'player', 'leaf'];

/** A square with round corners, so far in from the sides of its box. */
function square(inset: number, radius: number): string {
  const [side, arc] = [100 - 2 * (inset + radius), `a${radius} ${radius} 0 0 1`];
  const turn = (x: number, y: number) => `${arc} ${x * radius} ${y * radius}`;
  return `M${inset + radius} ${inset}h${side}${turn(1, 1)}v${side}${turn(-1, 1)}h-${side}${turn(-1, -1)}v-${side}${turn(1, -1)}z`;
}

const PLATE = square(1, 19);
const SLOT = square(5, 18);
const LIP = 'M0 71q0 20 20 20h60q20 0 20-20v9a20 20 0 0 1-20 20H20A20 20 0 0 1 0 80z';
const SHADE = '#3a1060';

/** The badge on a plate has more points the higher its rung, so that rungs differ in more than colour. */
const badgeOf = (rung: number) =>
  rung ? star(rung + 3, 39, rung < 3 ? 25 : 30) : oval(50, 50, 33);

/** The colour is the box's alone, so that a brand's colour in its place keeps the shading. */
const plate = (color: Color, rung: number): Look => ({
  fill: color,
  radius: 20,
  shapes: [
    faint(0.45, fill(downwards(0, 60, '#fff', '#fff0'), PLATE)),
    faint(0.3, { ...line('#fff', 6, badgeOf(rung)), fill: '#fff' }),
    faint(0.3, fill(SHADE, LIP)),
    faint(0.45, line(SHADE, 2, PLATE)),
    faint(0.9, line('#fff', 3.5, 'M9 24q0-14 14-15m8 0h3')),
  ],
});

const numberOf = (rung: number, color: Color): Look => ({
  text: `${2 << rung}`,
  color,
  textSize: 66,
});
const inkOf = (rung: number) => INKS[rung % INKS.length]!;
const RUNGS = steps(11, 0, 1);

const chevron = (x: number) => `M${x + 20} 26l-18 24 18 24`;

export const tiles = {
  hint: look(
    ...[8, 40, 72].flatMap((x) => [
      faint(0.5, line('dark', 17, chevron(x))),
      line('light', 11, chevron(x)),
    ]),
  ),
  plate: COLORS.map(plate),
  item: RUNGS.map((rung) => numberOf(rung, mix(COLORS[rung]!, 80, '#2c0c40'))),
  number: { color: '#2c0c40' },
  spark: COLORS.map(burst),
  slot: {
    fill: 'text 95% transparent',
    inset: 5,
    radius: 20,
    shapes: [faint(0.17, fill('#fff', SLOT)), faint(0.24, line('text', 1, SLOT))],
  },
  flag: look(line('text', 7, 'M30 100V8'), fill('food', 'M33 6q16-6 30 4t32 2Q84 40 64 42T33 46z')),
};

export const flat = {
  hint: look(line('text', 8, each([8, 40, 72], chevron))),
  plate: COLORS.map((_, rung) => look(fill(inkOf(rung), PLATE), fill('board', square(7, 13)))),
  item: RUNGS.map((rung) => numberOf(rung, 'text')),
  number: { color: 'text' },
  spark: INKS.map(burst),
  slot: look(line('wall', 5, 'M50 50h.1')),
};

export const text = {
  plate: COLORS.map((_, rung) => ({ text: '', outline: inkOf(rung) })),
  item: RUNGS.map((rung) => numberOf(rung, inkOf(rung))),
  spark: { text: '', fill: undefined },
  slot: { text: '·', color: 'wall' },
};

/** Fir trees that stand at one level, at some places across. */
const firs = (base: number, height: number, ...places: number[]) =>
  each(places, (x, index) => {
    const tall = height * (0.7 + ((index * 7) % 5) * 0.11);
    const [a, b] = [0.2 * tall, 0.5 * tall];
    return `M${x - 2 * a} ${base}l${1.4 * a}-${b}h-${0.6 * a}l${1.2 * a}-${b} ${1.2 * a} ${b}h-${0.6 * a}l${1.4 * a} ${b}z`;
  });

/** The sky's colour, on its way to that of a slope which is far off, or near. */
const far = (percent: number) => mix('board', percent, '#a23cc0');
const near = (percent: number) => mix('board', percent, '#3a1a8c');

/** Peaks, each an x, a y and a half width, with their right sides in shadow and snow on top. */
function range(
  color: Color,
  foot: Color,
  base: number,
  ...peaks: [number, number, number][]
): Shape[] {
  const top = Math.min(...peaks.map(([, y]) => y));
  return peaks.flatMap(([x, y, half]) => {
    const [tall, slope] = [base - y, half / (base - y)];
    const [cap, brim] = [tall / 5, (slope * tall) / 5];
    return [
      fill(
        downwards(top, base, color, foot),
        `M${x} ${y}l${half} ${tall}V100H${x - half}V${base}z`,
      ),
      fill(
        'board 75% #fff',
        `M${x} ${y}l${brim} ${cap} ${-0.6 * brim}-1 ${-0.4 * brim} 2 ${-0.4 * brim}-2 ${-0.6 * brim} 1z`,
      ),
      fill(
        downwards(y, base, '#3a1a8c55', '#3a1a8c00'),
        `M${x} ${y}l${half} ${tall}H${x + 4}l-6-${tall / 3} 4-${tall / 3}z`,
      ),
    ];
  });
}

/** Mountains over a lake, under a low sun or by night the moon. */
export const mountains: Shape[] = [
  fill(downwards(0, 46, 'board 35% #b565f0', 'board', 'board 45% #ffdf80'), 'M0 0h100v100H0z'),
  faint(0.75, glow('#ffc98a', [30, 36], 34)),
  fill('#fff8dc', oval(30, 36, 10, 8)),
  faint(0.45, line('#fff', 1.5, 'M4 4h14m-8 2h14M40 2.5h10M3 27h13M42 25h12m-7 2h13')),
  line(near(60), 0.35, 'M31 5q1.5-1.2 2.5 .6 1-1.8 2.5-.6M38 7q1-.9 2 .4 1-1.3 2-.4'),
  ...range(far(62), far(22), 64, [91, 9, 62], [6, 37, 34]),
  ...range(near(62), far(55), 68, [57, 40, 32], [26, 52, 22], [96, 50, 22]),
  fill(downwards(68, 92, 'board 25% #ffe9a8', far(50)), 'M0 68h100v32H0z'),
  faint(0.5, line('#fff8dc', 0.7, 'M21 70.5h18m-15 2.5h12m-14 3h7m3 0h6m-11 3h7m26-7h12m-4 5h9')),
  fill(near(72), hills(72, 84, 88, 83) + firs(82, 12, -2, 5, 11, 88, 94, 100)),
  fill('board 86% #23106a', hills(91, 95, 96, 93) + firs(97, 17, 1, 9, 18, 25, 76, 84, 93, 100)),
  fill('#ffc24a', 'M44 96l6-7 6 7z'),
  fill('#c2481f', 'M48 96l2-5 2 5z'),
];
