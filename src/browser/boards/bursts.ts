import type { Effect } from '../../looks/art.js';
import type { Chance } from '../../looks/chance.js';
import { blend, mix, toCss } from '../../looks/colors.js';
import type { Color } from '../../looks/theme.js';
import type { Scene } from './scene.js';

type Pen = CanvasRenderingContext2D;

/** One part of an effect. It draws around the origin, at an `age` that runs from 0 to 1. */
export interface Part {
  delay: number;
  ms: number;
  draw(pen: Pen, age: number): void;
}

/** What parts are made from. `radius` is in device pixels, and no part goes beyond `REACH` times that. */
export interface BurstParams {
  scene: Scene;
  chance: Chance;
  color: Color;
  radius: number;
  ms: number;
  /** Whether a blast is a shock wave in the theme's accent, in place of fire. */
  isFlameless: boolean;
}

export const REACH = 1.35;
const TURN = 2 * Math.PI;

/** Fast at first and then slow, as things fly from an explosion. */
const easeOut = (age: number) => 1 - (1 - age) ** 3;

/** Angles that are spread around the circle, but not evenly. */
const around = (count: number, chance: Chance) =>
  Array.from({ length: count }, (_, index) => (TURN * (index + chance(0, 0.8))) / count);

/** Fills one circle. A canvas has a fast path for a single circle, but not for a path of several. */
function disc(pen: Pen, x: number, y: number, radius: number) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

/** A shock wave, which grows thinner as it spreads. */
function ring({ scene, color, radius, ms }: BurstParams): Part {
  const width = Math.min(radius / 7, scene.layout.cell / 2);
  return {
    delay: 0,
    ms,
    draw(pen, age) {
      const front = radius * (0.2 + 0.8 * easeOut(age));
      // A bright front, and a faint wake inside it.
      for (const [shade, wide, strength] of [
        [color, 3, 0.4],
        [mix(color, 65, 'light'), 0.7, 1],
      ] as const) {
        pen.globalAlpha = strength * (1 - age * age);
        pen.strokeStyle = scene.color(shade);
        pen.lineWidth = Math.min(wide * width * (1 - age) + 0.5, front);
        pen.beginPath();
        pen.arc(0, 0, front - pen.lineWidth / 2, 0, TURN);
        pen.stroke();
      }
    },
  };
}

/** Thin streaks that fly outwards. */
function sparks({ scene, chance, color, radius, ms }: BurstParams, count: number): Part {
  const rays = around(count, chance).map((angle) => ({ angle, far: radius * chance(0.85, 1.25) }));
  const width = Math.min(radius / 14, scene.layout.cell / 6);
  return {
    delay: 0,
    ms,
    draw(pen, age) {
      const [head, tail] = [0.3 + 0.7 * easeOut(age), 0.15 + 0.85 * easeOut(age) ** 2.5];
      pen.strokeStyle = scene.color(color);
      pen.lineWidth = width * (1 - 0.7 * age);
      pen.beginPath();
      for (const { angle, far } of rays) {
        const [x, y] = [far * Math.cos(angle), far * Math.sin(angle)];
        pen.moveTo(x * tail, y * tail);
        pen.lineTo(x * head, y * head);
      }
      pen.stroke();
    },
  };
}

/** Drops that fly out to `spread` and shrink away. That and their `girth` are shares of the radius. */
function drops(params: BurstParams, count: number, spread: number, girth: number): Part {
  const { scene, chance, color, radius, ms } = params;
  const flying = around(count, chance).map((angle) => {
    const far = radius * spread * chance(0.7, 1);
    const size = Math.min(radius * girth, scene.layout.cell / 4) * chance(0.65, 1);
    return { x: far * Math.cos(angle), y: far * Math.sin(angle), size };
  });
  return {
    delay: 0,
    ms,
    draw(pen, age) {
      const out = 0.45 + 0.55 * easeOut(age);
      pen.fillStyle = scene.color(color);
      for (const { x, y, size } of flying) disc(pen, x * out, y * out, size * (1 - age * age));
    },
  };
}

/** Four-pointed stars that fly out, swell and go. */
function twinkles({ scene, chance, color, radius, ms }: BurstParams, count: number): Part {
  const stars = around(count, chance).map((angle) => {
    const far = radius * chance(0.7, 1.05);
    const size = Math.min(radius / 4, scene.layout.cell / 2) * chance(0.65, 1);
    return { x: far * Math.cos(angle), y: far * Math.sin(angle), size };
  });
  return {
    delay: 0,
    ms,
    draw(pen, age) {
      const out = 0.4 + 0.6 * easeOut(age);
      pen.fillStyle = scene.color(color);
      for (const star of stars) {
        const [x, y] = [star.x * out, star.y * out];
        const size = star.size * Math.sin(Math.PI * (0.2 + 0.8 * age));
        pen.beginPath();
        pen.moveTo(x, y - size);
        pen.quadraticCurveTo(x, y, x + size, y);
        pen.quadraticCurveTo(x, y, x, y + size);
        pen.quadraticCurveTo(x, y, x - size, y);
        pen.quadraticCurveTo(x, y, x, y - size);
        pen.fill();
      }
    },
  };
}

/** Billows that cool from white through the colour to smoke, the outer ones first. They fade, and never shrink to a bullet's size. */
function fireball({ scene, chance, color, radius, ms }: BurstParams): Part {
  const flame = mix(color, 45, 'enemy');
  const smoke = mix('wall', 45, 'dark');
  const heat = ['light', mix(color, 65, 'light'), color, flame, mix(flame, 60, 'dark'), smoke];
  const shades = heat.flatMap((shade, index) =>
    [0, 0.33, 0.67].map((share) =>
      toCss(blend(scene.channels(shade), share, scene.channels(heat[index + 1] ?? shade))),
    ),
  );
  const count = Math.min(Math.round(5 + (3 * radius) / scene.layout.cell), 30);
  const billows = Array.from({ length: count }, (_, index) => {
    // From the rim inwards, each a golden angle on from the last.
    const [rim, angle] = [Math.sqrt(1 - index / count), 2.4 * index + chance(0, 0.9)];
    const far = radius * 0.72 * rim * chance(0.75, 1);
    const size = radius * (0.14 + 0.7 / Math.sqrt(count)) * chance(0.7, 1.1);
    return { x: far * Math.cos(angle), y: far * Math.sin(angle), size, rim };
  });
  return {
    delay: 0,
    ms,
    draw(pen, age) {
      const out = easeOut(Math.min(1, 0.08 + 1.3 * age));
      for (const { x, y, size, rim } of billows) {
        const spent = age * (0.95 + 0.35 * rim) + 0.32 * rim ** 3;
        const left = Math.min(1, 2.2 * (1 - age * (1 + 0.25 * rim))) ** 3;
        if (left < 0.03) continue;
        pen.globalAlpha = left;
        pen.fillStyle = shades[Math.min(Math.floor(spent * shades.length), shades.length - 1)]!;
        disc(pen, x * out, y * out, size * (0.5 + 0.5 * out));
      }
    },
  };
}

/** The same burst in another colour, for a share of the time. */
const inColor = (params: BurstParams, color: Color, share: number): BurstParams => ({
  ...params,
  color,
  ms: params.ms * share,
});

/** The parts of each kind of effect, from the back. */
export const KINDS: Record<NonNullable<Effect['kind']>, (params: BurstParams) => Part[]> = {
  splash: (params) => [
    drops(params, 9, 1.25, 0.16),
    drops(inColor(params, mix(params.color, 55, 'light'), 0.8), 7, 1, 0.1),
  ],
  sparkle: (params) => [twinkles(params, 5), twinkles(inColor(params, 'light', 0.8), 5)],
  ring: (params) => [
    ring(params),
    drops(inColor(params, mix(params.color, 65, 'light'), 1), 12, 1.25, 0.08),
  ],
  blast: (params) =>
    params.isFlameless
      ? [ring(inColor(params, 'accent', 0.8)), sparks(inColor(params, 'accent', 0.7), 10)]
      : [fireball(params), sparks(inColor(params, mix(params.color, 45, 'light'), 0.6), 8)],
};

/** A picture that breaks into wedges, which tumble apart. */
export function shards({ chance, radius, ms }: BurstParams, stamp: HTMLCanvasElement): Part {
  const { width, height } = stamp;
  const cuts = around(width > 1.3 * height ? 11 : 6, chance);
  const corner = (angle: number) =>
    [0.62 * width * Math.cos(angle), 0.62 * height * Math.sin(angle)] as const;
  const pieces = cuts.map((angle, index) => {
    const [from, to] = [corner(angle), corner(cuts[index + 1] ?? cuts[0]!)];
    const outline = new Path2D(`M0 0L${from.join(' ')}L${to.join(' ')}Z`);
    const [x, y] = [(from[0] + to[0]) / 3, (from[1] + to[1]) / 3];
    return {
      outline,
      x,
      y,
      far: (radius * chance(0.75, 1.15)) / Math.hypot(x, y),
      spin: chance(-4, 4),
    };
  });
  let skin: CanvasPattern | null;
  return {
    delay: 0,
    ms,
    draw(pen, age) {
      skin ??= pen.createPattern(stamp, 'no-repeat');
      if (!skin) return;
      skin.setTransform({ e: -width / 2, f: -height / 2 });
      pen.fillStyle = skin;
      for (const { outline, x, y, far, spin } of pieces) {
        const out = 1 + Math.max(far - 1, 0.3) * easeOut(age);
        const size = 1 - age ** 2;
        pen.save();
        pen.translate(x * out, y * out + 0.15 * radius * age ** 2);
        pen.rotate(spin * age);
        pen.scale(size, size);
        pen.translate(-x, -y);
        pen.fill(outline);
        pen.restore();
      }
    },
  };
}

/** A picture that shudders while small blasts run over it. */
export function burning(params: BurstParams, stamp: HTMLCanvasElement): Part[] {
  const { chance, ms } = params;
  const { width, height } = stamp;
  const hull: Part = {
    delay: 0,
    ms,
    draw(pen, age) {
      const shudder = Math.round((width / 50) * age * Math.sin(age * ms * 0.08));
      pen.drawImage(stamp, shudder - (width >> 1), -(height >> 1));
    },
  };
  const blasts = around(6, chance).flatMap((angle, index) => {
    // Twice round, so that each lies far from the one before.
    const [x, y] = [0.32 * width * Math.cos(2.4 * angle), 0.26 * height * Math.sin(2.4 * angle)];
    return KINDS.blast({ ...params, radius: height * 0.4, ms: 520 }).map((part): Part => ({
      ...part,
      delay: (index * ms) / 6.5,
      draw(pen, age) {
        pen.translate(x, y);
        part.draw(pen, age);
      },
    }));
  });
  return [hull, ...blasts];
}
