import { clamp } from '../../engine/core/clamp.js';
import type { Point } from '../../engine/core/directions.js';
import { CELL, type Frame } from '../../engine/core/frame.js';
import type { Sprite } from '../../engine/core/sprite.js';
import type { GameEvent } from '../../engine/core/status.js';
import type { Art, Effect } from '../../looks/art.js';
import { chanceFrom } from '../../looks/chance.js';
import { isRestyled } from '../../looks/looks.js';
import { KINDS, REACH, shards, burning, type Part } from './bursts.js';
import { captionMaker, type Anchor } from './captions.js';
import type { Stage } from './layer.js';
import { spriteRect, type Rect } from './layout.js';
import { spriteStamp, tileStamps } from './stamp.js';

/** The oldest effect makes way beyond this many. */
const MAX_EFFECTS = 64;
/** The offsets that a shake passes through, in CSS pixels for an effect of ten cells. */
const SHAKE = [
  [0, 0],
  [-5, 3],
  [4, -4],
  [-3, -2],
  [3, 2],
  [-1, 1],
  [0, 0],
] as const;

/** A burst or a caption under way. Its parts draw around `origin`, and within `box`. */
export interface ActiveEffect {
  box: Rect;
  origin: Point;
  parts: Part[];
  born: number;
  ends: number;
  /** What a caption says. */
  text?: string;
}

/** Draws an effect as it is at a time, with a pen in the board's device pixels. */
export function drawEffect(pen: CanvasRenderingContext2D, active: ActiveEffect, now: number): void {
  for (const part of active.parts) {
    const age = (now - active.born - part.delay) / part.ms;
    if (age < 0 || age >= 1) continue;
    pen.save();
    pen.translate(active.origin.x, active.origin.y);
    part.draw(pen, age);
    pen.restore();
  }
}

/** The sprite that has gone from nearest to a position, and lay on it. */
export function goneFrom({ x, y }: Point, frame: Frame, before: Frame): Sprite | undefined {
  const distance = ({ width = CELL, height = CELL, ...at }: Sprite) =>
    Math.hypot((at.x - x) / width + 0.5, (at.y - y) / height + 0.5);
  const gone = before.sprites.filter(
    (sprite) => distance(sprite) < 1 && !frame.sprites.some(({ id }) => id === sprite.id),
  );
  const bulk = ({ width = CELL, height = CELL }: Sprite) => width * height;
  // Of a plane and the bullet that struck it, the plane is meant.
  return gone.sort((a, b) => distance(a) / bulk(a) - distance(b) / bulk(b))[0];
}

/** The axis along which the piece of an event's player has just moved, if the event lies on that piece. */
function passingOf(
  { pieceOf }: Art,
  event: GameEvent,
  frame: Frame,
  before: Frame,
): Anchor['passing'] {
  const [from, to] = [before, frame].map((each) => pieceOf?.(each, event.player ?? 0));
  if (!from || !to || to.x !== event.x || to.y !== event.y) return undefined;
  return from.x === to.x ? 'y' : 'x';
}

const signed = (points: number) => (points < 0 ? `−${-points}` : `+${points}`);

function shake(element: HTMLElement, { size = 2, fuse = 0 }: Effect) {
  const strength = clamp(size / 10, 0.8, 1.6);
  const translate = SHAKE.map(([x, y]) => `${x * strength}px ${y * strength}px`);
  element.animate({ translate }, { duration: 300 * strength, delay: fuse });
}

/**
 * Starts effects for events, and forgets those that have ended. `element` is the layer that holds
 * them: its parent is what shakes. Effects run by the clock, so they finish though the game has ended.
 */
export function effectPlayer({ scene, art, theme, smooth, label }: Stage, element: HTMLElement) {
  const { layout } = scene;
  const stampOf = tileStamps(scene);
  const caption = captionMaker(scene);
  let playing: ActiveEffect[] = [];

  function add(active: Omit<ActiveEffect, 'ends'>) {
    const ends = active.born + Math.max(...active.parts.map(({ delay, ms }) => delay + ms));
    playing = [...playing.slice(1 - MAX_EFFECTS), { ...active, ends }];
  }

  function pictureOf(sprite: Sprite, frame: Frame) {
    const face = scene.spriteFace(frame, sprite);
    return face && spriteStamp(stampOf, face, spriteRect(layout, sprite), sprite.facing);
  }

  function partsOf(effect: Effect, radius: number, seed: string, wreck?: HTMLCanvasElement) {
    const { kind = 'splash', color, size = 2, fuse = 0 } = effect;
    const ms = Math.min(420 + 45 * size, 1100);
    const isFlameless = isRestyled(theme, art.colors);
    const params = { scene, chance: chanceFrom(seed), color, radius, ms, isFlameless };
    const burst = KINDS[kind](params);
    if (wreck) burst.splice(1, 0, shards({ ...params, ms: 1.15 * ms }, wreck));
    if (fuse) burst.unshift(...KINDS.ring({ ...params, color: 'light' }));
    const before = fuse && wreck ? burning({ ...params, ms: fuse }, wreck) : [];
    return [...before, ...burst.map((part) => ({ ...part, delay: fuse }))];
  }

  function play(effect: Effect, event: GameEvent, frame: Frame, before: Frame) {
    const { x, y, points } = event;
    if (effect.shake) shake(element.parentElement!, effect);
    if (x === undefined || y === undefined) return;
    const born = performance.now();
    const { columns, rows } = frame.grid;
    const board = { left: 0, top: 0, width: layout.edge(columns), height: layout.edge(rows) };
    const origin = { x: layout.edge(x / CELL), y: layout.edge(y / CELL) };
    const gone = effect.wreck || effect.named ? goneFrom({ x, y }, frame, before) : undefined;
    const wreck = effect.wreck && gone ? pictureOf(gone, before) : undefined;
    const radius = (layout.cell * (effect.size ?? 2)) / 2;
    const reach = Math.ceil(REACH * radius + (wreck?.width ?? 0) / 2);
    const [left, top] = [Math.max(origin.x - reach, 0), Math.max(origin.y - reach, 0)];
    const width = Math.max(Math.min(origin.x + reach, board.width) - left, 1);
    const height = Math.max(Math.min(origin.y + reach, board.height) - top, 1);
    if (radius) {
      const parts = partsOf(effect, radius, `${frame.tick} ${x} ${y}`, wreck);
      add({ box: { left, top, width, height }, origin, parts, born });
    }

    const text = effect.named && gone ? label(gone.tile) : points && signed(points);
    if (!text) return;
    const passing = passingOf(art, event, frame, before);
    const [box, part] = caption(text, { ...origin, passing }, board, born);
    add({
      box,
      origin: { x: box.left, y: box.top },
      parts: [{ ...part, delay: effect.fuse ?? 0 }],
      born,
      text,
    });
  }

  return {
    /** Starts the art's effects for a tick's events. Returns whether any has started. */
    tick(frame: Frame, before: Frame, events = frame.events): boolean {
      if (!smooth) return false;
      const old = playing;
      for (const event of events) {
        const effect = art.effects?.[event.type];
        if (effect) play(effect, event, frame, before);
      }
      return playing !== old;
    },
    /** The effects that are under way, from the back: captions lie over bursts. */
    playingAt(now: number): ActiveEffect[] {
      if (!playing.length) return playing;
      playing = playing.filter(({ ends }) => ends > now);
      return playing.sort((a, b) => Number(!!a.text) - Number(!!b.text));
    },
  };
}

/** Calls `draw` on every animation frame from `start` on, until it returns false. */
export function frameLoop(draw: () => boolean) {
  let request: number | undefined;
  function start() {
    request ??= requestAnimationFrame(() => {
      request = undefined;
      if (draw()) start();
    });
  }
  function stop() {
    if (request !== undefined) cancelAnimationFrame(request);
    request = undefined;
  }
  return { start, stop };
}
