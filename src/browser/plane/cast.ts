import type { Point } from '../../engine/core/directions.js';
import { CELL, type Sprite } from '../../engine/core/frame.js';
import { isBoss } from '../../engine/games/plane/enemies.js';
import { clamp } from '../../engine/games/plane/geometry.js';
import { muzzleOf } from '../../engine/games/plane/gunnery.js';
import { waveOf } from '../../engine/games/plane/launch.js';
import { phaseOf } from '../../engine/games/plane/pace.js';
import type { Enemy } from '../../engine/games/plane/state.js';
import { oval } from '../../looks/plane/shapes.js';
import { trimLooks } from '../../looks/plane/shadedLooks.js';
import type { Color } from '../../looks/theme.js';
import type { Stage } from '../boards/layer.js';
import type { Face } from '../boards/faces.js';
import { calmPassed } from './world.js';
import type { PlaneFrame } from './frame.js';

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
    const shapes = paths.map((path) => ({ path, fill: color }));
    known.set(face, { tile, shapes });
    return known.get(face)!;
  };
}

/**
 * Dresses the sprites of a frame: it tilts them, and adds shadows, flames and the flash of a hit.
 * All of it follows from the frames, and a board that is not smooth gets only what stands still.
 */
export function castMaker({ scene, smooth, theme }: Stage) {
  const shadowOf = silhouettes('shadow', 'dark');
  const flashOf = silhouettes('flash', 'light');
  const isOwn = (tile: string) => !theme.tiles?.[tile];
  /** From -1, hard left, to 1. */
  let bank = 0;

  return {
    /** Lets the plane roll towards the way that it moves. */
    tick({ state: { plane }, options }: PlaneFrame): void {
      if (smooth) bank += ROLL * (clamp(plane.dx / options.planeSpeed, -1, 1) - bank);
    },

    /** `shadows` says how dark they are on the ground below. */
    castOf(frame: PlaneFrame, shadows = 0): Cast {
      const { state, options } = frame;
      const tick = smooth ? frame.tick : 0;
      const ground: Actor[] = [];
      const craft: Actor[] = [];
      const threats: Actor[] = [];
      /** Swings between -1 and 1, once in so many ticks. */
      const swing = (ticks: number, lead = 0) => Math.sin((2 * Math.PI * (tick + lead)) / ticks);

      function addShadow(sprite: Sprite, face: Face) {
        const { id, width = CELL, height = CELL } = sprite;
        const { x, y } = centreOf(sprite);
        const below = { x: x + 70 + width / 8, y: y + 130 + height / 5 };
        if (shadows)
          ground.push({
            ...actor(`${id} shadow`, shadowOf(face), below, 0.7 * width, 0.7 * height),
            opacity: shadows,
          });
      }

      function addPlane(sprite: Sprite, face: Face) {
        const { width: size, reload, safe, beam } = state.plane;
        const middle = centreOf(sprite);
        const rotation = stepped(BANK * bank, 2);
        const lean = (rotation * Math.PI) / 180;
        /** A place on the plane's axis, so many of its lengths behind its middle. */
        const aft = (lengths: number) => ({
          x: middle.x - Math.sin(lean) * lengths * size,
          y: middle.y + Math.cos(lean) * lengths * size,
        });
        addShadow(sprite, face);
        if (isOwn('plane')) {
          const length = (state.plane.dy < 0 ? 0.8 : 0.55) + 0.06 * Math.round(swing(5));
          craft.push({
            ...actor('exhaust', trim.exhaust, aft(0.38 + length / 2), 0.34 * size, length * size),
            rotation,
          });
        }
        // Seen from above, wings that roll grow shorter.
        const width = face.shapes ? size * (1 - (0.18 * Math.abs(rotation)) / BANK) : size;
        craft.push({ ...sprite, x: middle.x - width / 2, width, rotation });
        if (safe && options.lives > 1 && state.lives === 1)
          addFire('plane', { x: middle.x + size / 4, y: middle.y }, size / 3);
        if (beam || (smooth && !state.outcome && reload > options.reload - 3))
          craft.push(actor('muzzle', trim.muzzle, aft(-0.55), size * (beam ? 0.9 : 0.55)));
      }

      function addFire(id: string, { x, y }: Point, size: number, lead = 0) {
        const height = size * (1.7 + 0.15 * Math.round(swing(14, lead)));
        craft.push(actor(`${id} fire`, trim.fire, { x, y: y - height / 2 }, size, height));
      }

      function addEnemy(sprite: Sprite, face: Face, enemy: Enemy) {
        const { id, x, y, dx, width, height, glow, kind, mode } = enemy;
        const breed = options.enemies[kind];
        const boss = isBoss(breed);
        const spins = breed.motion === 'bounce' && !!face.shapes;
        const steers = smooth && !boss && mode !== 'hovering' && breed.motion !== 'patrol';
        const tilt = steers ? stepped(clamp(-dx, -30, 30), 5) : 0;
        // Each hit knocks it back. Its flash stays steady, since one for each hit would flicker.
        const knock = smooth ? Math.max(glow - options.reload + 2, 0) * (boss ? 1.5 : 4) : 0;
        const body = {
          ...sprite,
          y: sprite.y - knock,
          rotation: spins ? stepped(5 * tick, 10) % 360 : tilt,
        };
        addShadow(sprite, face);
        craft.push(body);
        if (glow) {
          const opacity = (boss ? 0.22 : 0.55) * Math.min(glow / 4, 1);
          craft.push({ ...body, id: `${id} flash`, face: flashOf(face), opacity });
        }
        if (!boss) return;
        const phase = phaseOf(enemy, options);
        for (const [index, [across, down]] of WOUNDS.slice(0, phase && phase + 1).entries()) {
          addFire(
            `${id} ${index}`,
            { x: x + across * width, y: y + down * height },
            width / 8,
            5 * index,
          );
        }
      }

      /** Where an enemy's rays leave it, while it fires them. */
      function addFlares(enemy: Enemy) {
        const attack = enemy.attack && enemy.bursts ? options.attacks[enemy.attack] : undefined;
        if (attack?.bullet !== 'ray') return;
        for (let index = 0; index < attack.count; index++) {
          const flare = actor(
            `${enemy.id} flare ${index}`,
            trim.flare,
            muzzleOf(enemy, attack, index),
            1.8 * attack.size,
          );
          craft.push({ ...flare, rotation: (6 * tick) % 36 });
        }
      }

      /** Before a boss: a warning across the board, and its shadow, which overtakes the plane. */
      function addAlarm(sprite: Sprite) {
        const passed = smooth ? calmPassed(frame) : 0.5;
        const opacity = clamp(Math.min(passed, 1 - passed) * 10, 0, 1);
        const [across, down] = [options.columns * CELL, options.rows * CELL];
        const { kind } = waveOf(state.wave, options).squads.find(({ kind }) =>
          isBoss(options.enemies[kind]),
        )!;
        const { width, height } = options.enemies[kind];
        const face = scene.look(kind);
        if (face && smooth) {
          const at = { x: across / 2, y: down + height - passed * (down + 2 * height) };
          ground.push({
            ...actor('omen', shadowOf(face), at, 2 * width, 2 * height),
            opacity: 0.3,
          });
        }
        craft.push({
          ...actor('banner', trim.banner, centreOf(sprite), across, 4.4 * CELL),
          opacity,
        });
        craft.push({ ...sprite, opacity, scale: 0.6 + stepped(0.04 * swing(45), 0.01) });
      }

      const enemies = new Map<Sprite['id'], Enemy>();
      for (const enemy of state.enemies) enemies.set(enemy.id, enemy);
      for (const sprite of frame.sprites) {
        const { id, tile, width = CELL } = sprite;
        const enemy = enemies.get(id);
        const face = (enemy || id === 'plane') && scene.spriteFace(frame, sprite);
        if (face && enemy) addEnemy(sprite, face, enemy);
        else if (face) addPlane(sprite, face);
        else if (id === 'alarm') addAlarm(sprite);
        else if (tile === 'orb' || tile === 'bolt') threats.push(sprite);
        else if (tile === 'ray') ground.push(sprite);
        else if (tile === 'bullet' && isOwn(tile)) craft.push({ ...sprite, height: 2 * width });
        else if (tile in options.powerUps.odds) {
          craft.push(actor(`${id} halo`, trim.halo, centreOf(sprite), 1.9 * width));
          craft.push({ ...sprite, rotation: stepped(10 * swing(70), 2) });
        } else craft.push(sprite);
      }
      for (const enemy of state.enemies) addFlares(enemy);
      return { craft: ground.concat(craft), threats };
    },
  };
}
