import { clamp } from '../../engine/core/clamp.js';
import type { Point } from '../../engine/core/directions.js';
import { CELL } from '../../engine/core/frame.js';
import type { Sprite } from '../../engine/core/sprite.js';
import { isBoss } from '../../engine/games/plane/enemies.js';
import { muzzleOf } from '../../engine/games/plane/gunnery.js';
import { waveOf } from '../../engine/games/plane/launch.js';
import { phaseOf } from '../../engine/games/plane/pace.js';
import type { Enemy } from '../../engine/games/plane/state.js';
import { trimLooks } from '../../looks/plane/shadedLooks.js';
import { oval } from '../../looks/plane/shapes.js';
import type { Color } from '../../looks/theme.js';
import type { Face } from '../boards/faces.js';
import type { Stage } from '../boards/layer.js';
import type { PlaneFrame } from './frame.js';
import { calmPassed } from './world.js';

/** A sprite as it is shown. One that is only a look has a face of its own. */
export interface Actor extends Sprite {
  face?: Face;
}

/** What a frame shows, from the back. Effects come between `craft` and `threats`, so that none hides a bullet. */
export interface Cast {
  craft: Actor[];
  threats: Actor[];
}

/** Degrees that the plane turns at full bank, and the share of that which it gains on a tick. */
const BANK = 12;
const ROLL = 0.2;
/** Where fire breaks out on a boss with each phase, in shares of its size from its middle. */
const WOUNDS = [
  [-0.26, -0.08],
  [0.3, -0.02],
  [0.1, -0.3],
] as const;

/** Rounds to a multiple, which keeps the poses that a canvas must draw few. */
const stepped = (value: number, step: number) => step * Math.round(value / step);

const centreOf = ({ x, y, width = CELL, height = CELL }: Sprite): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** An actor of a size around a centre. */
function actor(id: string, face: Face, { x, y }: Point, width: number, height = width): Actor {
  return { id, tile: face.tile, face, x: x - width / 2, y: y - height / 2, width, height };
}

const trim = Object.fromEntries(
  Object.entries(trimLooks).map(([tile, look]) => [tile, { ...look, tile }]),
) as Record<keyof typeof trimLooks, Face>;

/** Gives a face's outline in one colour. An image or a character has none that is known, and gets a disc. */
function silhouettes(tile: string, color: Color) {
  const known = new WeakMap<Face, Face>();
  return (face: Face): Face => {
    const found = known.get(face);
    if (found) return found;
    const solids = face.shapes?.filter(({ fill, opacity }) => fill && !opacity);
    const paths = solids?.map(({ path }) => path) ?? [oval(50, 50, 42)];
    const silhouette = { tile, shapes: paths.map((path) => ({ path, fill: color })) };
    known.set(face, silhouette);
    return silhouette;
  };
}

const shadowOf = /* @__PURE__ */ silhouettes('shadow', 'dark');
const flashOf = /* @__PURE__ */ silhouettes('flash', 'light');

/** One frame as it is being dressed. */
interface Dressing extends Cast {
  stage: Stage;
  frame: PlaneFrame;
  /** The frame's own, or 0 for ever on a board that is not smooth. */
  tick: number;
  /** How dark shadows are. */
  shadows: number;
  /** What lies under all craft. */
  below: Actor[];
}

/** Swings between -1 and 1, once in `period` ticks. */
const swing = (tick: number, period: number) => Math.sin((2 * Math.PI * tick) / period);

function addShadow({ shadows, below }: Dressing, sprite: Sprite, face: Face) {
  if (!shadows) return;
  const { id, width = CELL, height = CELL } = sprite;
  const { x, y } = centreOf(sprite);
  const at = { x: x + 70 + width / 8, y: y + 130 + height / 5 };
  const shadow = actor(`${id} shadow`, shadowOf(face), at, 0.7 * width, 0.7 * height);
  below.push({ ...shadow, opacity: shadows });
}

/** A flame that stands on a place. */
function fire(id: string, { x, y }: Point, size: number, tick: number): Actor {
  const height = size * (1.7 + 0.15 * Math.round(swing(tick, 14)));
  return actor(`${id} fire`, trim.fire, { x, y: y - height / 2 }, size, height);
}

function addPlane(dressing: Dressing, sprite: Sprite, face: Face, bank: number) {
  const { stage, frame, tick, craft } = dressing;
  const { plane, lives, outcome } = frame.state;
  const size = plane.width;
  const middle = centreOf(sprite);
  const rotation = stepped(BANK * bank, 2);
  const lean = (rotation * Math.PI) / 180;
  /** A place on the plane's axis, so many of its lengths behind its middle. */
  const aft = (lengths: number) => ({
    x: middle.x - Math.sin(lean) * lengths * size,
    y: middle.y + Math.cos(lean) * lengths * size,
  });

  addShadow(dressing, sprite, face);
  if (!stage.theme.tiles?.plane) {
    const length = (plane.dy < 0 ? 0.8 : 0.55) + 0.06 * Math.round(swing(tick, 5));
    const at = aft(0.38 + length / 2);
    craft.push({ ...actor('exhaust', trim.exhaust, at, 0.34 * size, length * size), rotation });
  }
  // Seen from above, wings that roll grow shorter.
  const width = face.shapes ? size * (1 - (0.18 * Math.abs(rotation)) / BANK) : size;
  craft.push({ ...sprite, x: middle.x - width / 2, width, rotation });
  const isDownToLast = lives === 1 && frame.options.lives > 1;
  if (isDownToLast) {
    craft.push(fire('plane', { ...middle, x: middle.x + size / 4 }, size / 4, tick));
  }
  // The gun glows for as long as it fires: a flash for each shot would flicker.
  const isFiring = plane.beam || (stage.smooth && plane.reload > 0 && !outcome);
  if (isFiring) {
    craft.push(actor('muzzle', trim.muzzle, aft(-0.52), size * (plane.beam ? 0.9 : 0.4)));
  }
}

/** Degrees that an enemy is turned by: it spins if it bounces, and else points where it dives. */
function turnOf({ stage, frame, tick }: Dressing, { kind, mode, dx }: Enemy, face: Face): number {
  const breed = frame.options.enemies[kind];
  if (!stage.smooth || isBoss(breed) || breed.motion === 'patrol') return 0;
  if (breed.motion === 'bounce' && face.shapes) return stepped(5 * tick, 10) % 360;
  return mode === 'hovering' ? 0 : stepped(clamp(-dx, -30, 30), 5);
}

function addEnemy(dressing: Dressing, sprite: Sprite, face: Face, enemy: Enemy) {
  const { stage, frame, tick, craft } = dressing;
  const { options } = frame;
  const { id, x, y, width, height, glow } = enemy;
  const boss = isBoss(options.enemies[enemy.kind]);
  // Each hit knocks it back. Its flash stays steady, since one for each hit would flicker.
  const knock = stage.smooth ? Math.max(glow - options.reload + 2, 0) * (boss ? 1.5 : 4) : 0;
  const body = { ...sprite, y: sprite.y - knock, rotation: turnOf(dressing, enemy, face) };
  addShadow(dressing, sprite, face);
  craft.push(body);
  if (glow) {
    const opacity = (boss ? 0.22 : 0.55) * Math.min(glow / 4, 1);
    craft.push({ ...body, id: `${id} flash`, face: flashOf(face), opacity });
  }
  const phase = boss ? phaseOf(enemy, options) : 0;
  if (!phase) return;
  for (const [index, [across, down]] of WOUNDS.slice(0, phase + 1).entries()) {
    const at = { x: x + across * width, y: y + down * height };
    craft.push(fire(`${id} ${index}`, at, width / 8, tick + 5 * index));
  }
}

/** Where an enemy's rays leave it, while it fires them. */
function addFlares({ frame, tick, craft }: Dressing, enemy: Enemy) {
  const attack = enemy.attack && enemy.bursts ? frame.options.attacks[enemy.attack] : undefined;
  if (attack?.bullet !== 'ray') return;
  for (let index = 0; index < attack.count; index++) {
    const at = muzzleOf(enemy, attack, index);
    const flare = actor(`${enemy.id} flare ${index}`, trim.flare, at, 1.8 * attack.size);
    craft.push({ ...flare, rotation: (6 * tick) % 36 });
  }
}

/** Before a boss: a warning across the board, and the boss's shadow, which overtakes the plane. */
function addAlarm({ stage, frame, tick, below, craft }: Dressing, sign: Sprite) {
  const { state, options } = frame;
  const passed = stage.smooth ? calmPassed(frame) : 0.5;
  const opacity = clamp(Math.min(passed, 1 - passed) * 10, 0, 1);
  const [across, down] = [options.columns * CELL, options.rows * CELL];
  const boss = waveOf(state.wave, options).squads.find(({ kind }) => isBoss(options.enemies[kind]));
  const face = boss && stage.smooth && stage.scene.look(boss.kind);
  if (face) {
    const { width, height } = options.enemies[boss.kind];
    const at = { x: across / 2, y: down + height - passed * (down + 2 * height) };
    below.push({ ...actor('omen', shadowOf(face), at, 2 * width, 2 * height), opacity: 0.3 });
  }
  craft.push({ ...actor('banner', trim.banner, centreOf(sign), across, 4.4 * CELL), opacity });
  craft.push({ ...sign, opacity, scale: 0.6 + stepped(0.04 * swing(tick, 45), 0.01) });
}

/** Fire of both sides, power-ups and signs. */
function addOther({ stage, frame, tick, below, craft, threats }: Dressing, sprite: Sprite) {
  const { id, tile, width = CELL } = sprite;
  if (tile === 'orb' || tile === 'bolt') threats.push(sprite);
  else if (tile === 'ray') below.push(sprite);
  else if (tile === 'bullet' && !stage.theme.tiles?.bullet) {
    craft.push({ ...sprite, height: 2 * width });
  } else if (tile in frame.options.powerUps.odds) {
    craft.push(actor(`${id} halo`, trim.halo, centreOf(sprite), 1.9 * width));
    craft.push({ ...sprite, rotation: stepped(10 * swing(tick, 70), 2) });
  } else craft.push(sprite);
}

/**
 * Dresses the sprites of a frame: it tilts them, and adds shadows, flames and the flash of a hit.
 * All of it follows from the frames, and a board that is not smooth gets only what stands still.
 */
export function castMaker(stage: Stage) {
  /** From -1, hard left, to 1. */
  let bank = 0;

  return {
    /** Lets the plane roll towards the way that it moves. */
    tick(this: void, { state: { plane }, options }: PlaneFrame): void {
      bank += ROLL * (clamp(plane.dx / options.planeSpeed, -1, 1) - bank);
    },

    /** `shadows` says how dark they are on the ground below. */
    castOf(frame: PlaneFrame, shadows = 0): Cast {
      const tick = stage.smooth ? frame.tick : 0;
      if (!tick) bank = 0;
      const dressing: Dressing = { stage, frame, tick, shadows, below: [], craft: [], threats: [] };
      const enemies = new Map<Sprite['id'], Enemy>();
      for (const enemy of frame.state.enemies) enemies.set(enemy.id, enemy);
      for (const sprite of frame.sprites) {
        const enemy = enemies.get(sprite.id);
        const face = (enemy || sprite.id === 'plane') && stage.scene.spriteFace(frame, sprite);
        if (face && enemy) addEnemy(dressing, sprite, face, enemy);
        else if (face) addPlane(dressing, sprite, face, bank);
        else if (sprite.id === 'alarm') addAlarm(dressing, sprite);
        else addOther(dressing, sprite);
      }
      for (const enemy of frame.state.enemies) addFlares(dressing, enemy);
      return { craft: dressing.below.concat(dressing.craft), threats: dressing.threats };
    },
  };
}
