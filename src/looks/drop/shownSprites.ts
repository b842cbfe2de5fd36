// What is shown of a frame. None of it touches the rules.
import { clamp } from '../../engine/core/clamp.js';
import { CELL, type Frame } from '../../engine/core/frame.js';
import type { Sprite } from '../../engine/core/sprite.js';
import { BASKET, groundOf, SIZE } from '../../engine/games/drop/state.js';
import type { DropKinds, Falling } from '../../engine/games/drop/state.js';
import { around, MULTIPLIERS } from '../decoration.js';
import type { ShownSprite, SpriteContext } from '../movingArt.js';
import type { Look } from '../theme.js';
import { FACES, FLOOR, INSIDE, PUPILS, SHADOW, WHEEL } from './basket.js';
import { HALOS } from './goods.js';

type DropFrame = Frame<DropKinds>;

/** For how many ticks the basket shows that it has caught a good, and a bomb. */
const [GLAD, DAZED] = [14, 50];
/** Where the goods in the basket lie, from its middle. */
const PLACES = [-66, 22, -22, 66];
const WHEEL_SIZE = 62;

/** How many ticks ago the basket caught something, and whether that has dazed it. */
function lastCatch({ state: { held }, tick }: DropFrame) {
  const latest = held.at(-1);
  const since = latest ? tick - latest.due : Infinity;
  return { since, isDazed: latest?.tile === 'bomb' && since < DAZED };
}

/** A thing that swells on its bough and then sways down, with a shadow where it will land. */
function dressFalling(thing: Falling, sprite: Sprite, frame: DropFrame, smooth: boolean) {
  const { id, x, tile, born, due } = thing;
  const age = frame.tick - born;
  const scale = smooth ? Math.min((age + 1) / 12, 1) : 1;
  const nearness = Math.min(age / (due - born), 1) ** 2;
  const shadow = around(`shadow ${id}`, SHADOW, { x, y: groundOf(frame.options) }, SIZE, 30);
  const halo =
    HALOS[tile] && around(`halo ${id}`, HALOS[tile], { x, y: sprite.y + SIZE / 2 }, 1.9 * SIZE);
  return [
    { ...shadow, opacity: nearness },
    halo ? { ...halo, scale, rotation: smooth && tile === 'rare' ? 2 * age : 0 } : [],
    { ...sprite, scale, rotation: smooth ? 20 * Math.sin(age / 13 + id) : 0 },
  ].flat();
}

/** Gives a function that moves a part of the upright basket with its lean and its bounce. */
function swayOf(frame: DropFrame, lean: number): (part: ShownSprite) => ShownSprite {
  const { basket } = frame.state;
  const { since, isDazed } = lastCatch(frame);
  const bounce = since < DAZED ? Math.sin(since / 2.2) * 0.87 ** since : 0;
  const rotation = lean + (isDazed ? 18 * bounce : 0);
  const angle = (rotation * Math.PI) / 180;
  const axle = groundOf(frame.options) - WHEEL_SIZE / 2;
  return (part) => {
    const half = part.width! / 2;
    const [across, up] = [part.x + half - basket.x, axle - part.y - half];
    return {
      ...part,
      x: part.x + across * (Math.cos(angle) - 1) + up * Math.sin(angle),
      y: part.y + across * Math.sin(angle) + up * (1 - Math.cos(angle)) + 24 * bounce,
      rotation: rotation + (part.rotation ?? 0),
    };
  };
}

/** The latest goods, which peep over the rim. Each keeps its id, and so its look. */
function heldGoods({ state: { basket, held }, options, tick }: DropFrame, smooth: boolean) {
  const y = groundOf(options) - BASKET.height - 0.66 * SIZE;
  return held
    .filter(({ tile }) => tile !== 'bomb')
    .map(({ id, tile, due }): ShownSprite => {
      const place = PLACES[id % PLACES.length]!;
      const hop = smooth ? 40 * Math.abs(Math.sin((tick - due) / 4)) * 0.88 ** (tick - due) : 0;
      const box = { x: basket.x + place - SIZE / 2, y: y - hop, width: SIZE, height: SIZE };
      return { id, tile, ...box, scale: 0.8, rotation: place / 3 };
    });
}

/** A part that lies on the basket's own box. */
const partOf = (basket: Sprite, id: string, look: Look) => ({ ...basket, id, tile: id, look });

/** The basket's face, whose eyes follow the next thing to fall. */
function faceOf(basket: Sprite, frame: DropFrame): ShownSprite[] {
  const { since, isDazed } = lastCatch(frame);
  if (isDazed) return [partOf(basket, 'face', FACES.dazed)];
  if (since < GLAD || frame.status.outcome === 'won') return [partOf(basket, 'face', FACES.glad)];
  const next = frame.state.falling.find(({ due }) => due > frame.tick);
  const glance = next ? clamp((next.x - frame.state.basket.x) / 30, -8, 8) : 0;
  const eyes = { ...basket, x: basket.x + glance, y: basket.y - (next ? 7 : 0) };
  return [partOf(basket, 'face', FACES.watchful), partOf(eyes, 'pupils', PUPILS)];
}

/** A frame's sprites with their shadows and halos, and the basket in its parts. */
export function shownSprites(frame: DropFrame, { smooth, theme }: SpriteContext): ShownSprite[] {
  const { state, sprites, status, options } = frame;
  const { rotation: lean = 0, ...basket } = sprites.at(-1)!;
  const { x } = state.basket;
  const ground = groundOf(options);
  const sway = smooth ? swayOf(frame, lean) : (part: ShownSprite) => part;
  /** A site's own basket has no use for the parts of this one. */
  const ifOwn = (parts: ShownSprite[]) => (theme.tiles?.basket ? [] : parts);
  const wheels = [-76, 76].map((side) => ({
    ...around(`wheel ${side}`, WHEEL, { x: x + side, y: ground - WHEEL_SIZE / 2 }, WHEEL_SIZE),
    rotation: smooth ? x : 0,
  }));
  const multiplier = MULTIPLIERS[(status.stats.combo ?? 1) - 2];
  const [width, height] = [options.columns * CELL, options.rows * CELL - ground];
  const floor = { id: 'floor', tile: 'floor', look: FLOOR, x: 0, y: ground, width, height };
  return [
    ...(theme.background ? [floor] : []),
    around('shadow', SHADOW, { x, y: ground }, BASKET.width, 40),
    ...ifOwn([sway(partOf(basket, 'inside', INSIDE))]),
    ...state.falling.flatMap((thing, index) => dressFalling(thing, sprites[index]!, frame, smooth)),
    ...[...heldGoods(frame, smooth), basket, ...ifOwn(faceOf(basket, frame))].map(sway),
    ...ifOwn(wheels),
    ...(multiplier ? [around('multiplier', multiplier, { x, y: ground + 62 }, 84)] : []),
  ];
}
