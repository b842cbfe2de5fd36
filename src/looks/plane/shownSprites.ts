import { clamp } from '../../engine/core/clamp.js';
import type { Point } from '../../engine/core/directions.js';
import { CELL } from '../../engine/core/frame.js';
import type { Sprite } from '../../engine/core/sprite.js';
import { isBoss } from '../../engine/games/plane/enemies.js';
import { muzzleOf } from '../../engine/games/plane/gunnery.js';
import { hasBoss, waveOf } from '../../engine/games/plane/launch.js';
import { phaseOf } from '../../engine/games/plane/pace.js';
import type { Enemy } from '../../engine/games/plane/state.js';
import { isRestyled } from '../looks.js';
import type { ShownSprite, SpriteContext } from '../movingArt.js';
import type { PlaneFrame } from './frame.js';
import { rayEnds } from './rays.js';
import { trimLooks } from './shadedLooks.js';
import { SKY } from './sky.js';

/** Degrees that the plane turns at full bank, and the share of that which it gains on a tick. */
const BANK = 12;
const ROLL = 0.2;
/** Where fire breaks out on a boss with each phase, in shares of its size from its middle. */
const WOUNDS = [
  [-0.26, -0.08],
  [0.3, -0.02],
  [0.1, -0.3],
] as const;

/** Rounds to a multiple, which keeps the number of stamps small. */
const stepped = (value: number, step: number) => step * Math.round(value / step);

const centreOf = ({ x, y, width = CELL, height = CELL }: Sprite): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** A sprite of a size around a centre. */
function around(id: string, tile: string, { x, y }: Point, width: number, height = width): Sprite {
  return { id, tile, x: x - width / 2, y: y - height / 2, width, height };
}

/** A flame, a glow or the like, which is no tile of the game. */
function trim(id: string, tile: keyof typeof trimLooks, at: Point, width: number, height = width) {
  return { ...around(id, tile, at, width, height), look: trimLooks[tile] };
}

/** The sprites of one frame, as they are being collected. */
interface Collection extends SpriteContext {
  frame: PlaneFrame;
  /** The frame's own, or 0 for ever on a board that is not smooth. */
  tick: number;
  /** What lies under all aircraft. */
  below: ShownSprite[];
  shown: ShownSprite[];
}

/** How much of the calm before a wave has passed, from 0 to 1. */
export function calmPassed({ state: { calm, wave }, options }: PlaneFrame): number {
  if (!calm) return 1;
  const pauses = hasBoss(waveOf(wave, options), options) ? 2 : 1;
  return 1 - calm / (pauses * options.wavePause);
}

/** Swings between -1 and 1, once in `period` ticks. */
const swing = (tick: number, period: number) => Math.sin((2 * Math.PI * tick) / period);

/** A flame that stands on a place. */
function fire(id: string, { x, y }: Point, size: number, tick: number): ShownSprite {
  const height = size * (1.7 + 0.15 * Math.round(swing(tick, 14)));
  return trim(`${id} fire`, 'fire', { x, y: y - height / 2 }, size, height);
}

function addPlane({ frame, tick, shown, smooth, theme, lookOf, last }: Collection, sprite: Sprite) {
  const { plane, lives, outcome } = frame.state;
  const size = plane.width;
  const middle = centreOf(sprite);
  const was = last('plane')?.rotation ?? 0;
  const wanted = smooth ? BANK * clamp(plane.dx / frame.options.planeSpeed, -1, 1) : 0;
  const rotation = was + ROLL * (wanted - was);
  const lean = (rotation * Math.PI) / 180;
  /** A place on the plane's axis, so many of its lengths behind its middle. */
  const aft = (lengths: number) => ({
    x: middle.x - Math.sin(lean) * lengths * size,
    y: middle.y + Math.cos(lean) * lengths * size,
  });

  if (!theme.tiles?.plane) {
    const length = (plane.dy < 0 ? 0.8 : 0.55) + 0.06 * Math.round(swing(tick, 5));
    const at = aft(0.38 + length / 2);
    shown.push({ ...trim('exhaust', 'exhaust', at, 0.34 * size, length * size), rotation });
  }
  // Seen from above, wings that roll grow shorter.
  const width =
    size * (1 - (lookOf(sprite)?.shapes ? (0.18 * stepped(Math.abs(rotation), 2)) / BANK : 0));
  shown.push({ ...sprite, x: middle.x - width / 2, width, rotation });
  const isDownToLast = lives === 1 && frame.options.lives > 1;
  if (isDownToLast && !isRestyled(theme, SKY)) {
    shown.push(fire('plane', { ...middle, x: middle.x + size / 4 }, size / 4, tick));
  }
  // The gun glows for as long as it fires: a flash for each shot would flicker.
  const isFiring = plane.beam || (smooth && plane.reload > 0 && !outcome);
  if (isFiring) {
    shown.push(trim('muzzle', 'muzzle', aft(-0.52), size * (plane.beam ? 0.9 : 0.4)));
  }
}

/** Degrees that an enemy is turned by: it spins if it bounces, and else points where it dives. */
function turnOf(
  { frame, tick, smooth, lookOf }: Collection,
  sprite: Sprite,
  { kind, mode, dx }: Enemy,
): number {
  const breed = frame.options.enemies[kind];
  if (!smooth || isBoss(breed) || breed.motion === 'patrol') return 0;
  if (breed.motion === 'bounce' && lookOf(sprite)?.shapes) return stepped(5 * tick, 10) % 360;
  return mode === 'hovering' ? 0 : stepped(clamp(-dx, -30, 30), 6);
}

function addEnemy(all: Collection, sprite: Sprite, enemy: Enemy) {
  const { frame, tick, shown, smooth } = all;
  const { options } = frame;
  const { id, x, y, width, height, glow } = enemy;
  const boss = isBoss(options.enemies[enemy.kind]);
  // Each hit knocks it back. Its flash stays steady, since one for each hit would flicker.
  const knock = smooth ? Math.max(glow - options.reload + 2, 0) * (boss ? 1.5 : 4) : 0;
  const flash = (boss ? 0.22 : 0.55) * Math.min(glow / 4, 1);
  shown.push({ ...sprite, y: sprite.y - knock, rotation: turnOf(all, sprite, enemy), flash });
  const phase = boss ? phaseOf(enemy, options) : 0;
  if (!phase || isRestyled(all.theme, SKY)) return;
  for (const [index, [across, down]] of WOUNDS.slice(0, phase + 1).entries()) {
    const at = { x: x + across * width, y: y + down * height };
    shown.push(fire(`${id} ${index}`, at, width / 8, tick + 5 * index));
  }
}

/** Where an enemy's rays leave it, while it fires them. */
function addFlares({ frame, tick, shown }: Collection, enemy: Enemy) {
  const attack = enemy.attack && enemy.bursts ? frame.options.attacks[enemy.attack] : undefined;
  if (attack?.bullet !== 'ray') return;
  for (let index = 0; index < attack.count; index++) {
    const at = muzzleOf(enemy, attack, index);
    const flare = trim(`${enemy.id} flare ${index}`, 'flare', at, 1.8 * attack.size);
    shown.push({ ...flare, rotation: (6 * tick) % 36 });
  }
}

/** Before a boss: a warning across the board, and the boss's shadow, which overtakes the plane. */
function addAlarm({ frame, tick, smooth, below, shown }: Collection, sign: Sprite) {
  const { state, options } = frame;
  const passed = smooth ? calmPassed(frame) : 0.5;
  const opacity = clamp(Math.min(passed, 1 - passed) * 10, 0, 1);
  const [across, down] = [options.columns * CELL, options.rows * CELL];
  const boss = waveOf(state.wave, options).squads.find(({ kind }) => isBoss(options.enemies[kind]));
  if (boss && smooth) {
    const { width, height } = options.enemies[boss.kind];
    const at = { x: across / 2, y: down + height - passed * (down + 2 * height) };
    below.push({
      ...around('boss shadow', boss.kind, at, 2 * width, 2 * height),
      isShadow: true,
      opacity: 0.3,
    });
  }
  shown.push({ ...trim('banner', 'banner', centreOf(sign), across, 4.4 * CELL), opacity });
  shown.push({ ...sign, opacity, scale: 0.6 + 0.04 * swing(tick, 45) });
}

/** Fire of both sides, power-ups and signs. */
function addOther({ frame, tick, theme, below, shown }: Collection, sprite: Sprite) {
  const { id, tile, width = CELL } = sprite;
  if (tile === 'ray') below.push(sprite);
  else if (tile === 'bullet' && !theme.tiles?.bullet) {
    shown.push({ ...sprite, height: 2 * width });
  } else if (tile in frame.options.powerUps.odds) {
    shown.push(trim(`${id} halo`, 'halo', centreOf(sprite), 1.9 * width));
    shown.push({ ...sprite, rotation: 10 * swing(tick, 70) });
  } else shown.push(sprite);
}

/**
 * The shooter's sprites as they are shown: tilted, and with flames, glows and the flash of a hit. A
 * board that is not smooth gets only what stands still.
 */
export function shownSprites(frame: PlaneFrame, context: SpriteContext): ShownSprite[] {
  const tick = context.smooth ? frame.tick : 0;
  const below = context.theme.tiles?.ray ? [] : rayEnds(frame);
  const all: Collection = { ...context, frame, tick, below, shown: [] };
  const enemies = new Map<Sprite['id'], Enemy>();
  for (const enemy of frame.state.enemies) enemies.set(enemy.id, enemy);
  for (const sprite of frame.sprites) {
    const enemy = enemies.get(sprite.id);
    if (enemy) addEnemy(all, sprite, enemy);
    else if (sprite.id === 'plane') addPlane(all, sprite);
    else if (sprite.id === 'alarm') addAlarm(all, sprite);
    else addOther(all, sprite);
  }
  for (const enemy of frame.state.enemies) addFlares(all, enemy);
  return below.concat(all.shown);
}
