// What is shown of a frame. None of it touches the rules.
import type { Frame } from '../../engine/core/frame.js';
import type { Sprite } from '../../engine/core/sprite.js';
import { BIRD, POST_WIDTH, type FlyerKinds } from '../../engine/games/flyer/state.js';
import { around, MULTIPLIERS } from '../decoration.js';
import type { ShownSprite, SpriteContext } from '../movingArt.js';
import { PUFF, WINCE, WING } from './bird.js';
import { HALO, SPRIG } from './course.js';

type FlyerFrame = Frame<FlyerKinds>;

/** How many ticks a beat of the wing lasts, and a wince after a crash. */
const [BEAT, WINCING] = [20, 36];
/** How far the bird's shoulder is behind its middle. */
const SHOULDER = 10;
const SPRIG_SIZE = 120;

/** An item that bobs in a halo. */
function dressItem(item: Sprite, { tick }: FlyerFrame, smooth: boolean): ShownSprite[] {
  const { id, x, y, width = 0 } = item;
  const swing = smooth ? Math.sin(tick / 12 + Number(id)) : 0;
  const halo = around(`halo ${id}`, HALO, { x: x + width / 2, y: y + width / 2 }, 1.8 * width);
  return [halo, { ...item, y: y + 7 * swing, rotation: 8 * swing }];
}

/** A post with leaves behind it, well away from the gap. */
function dressPost(post: Sprite): ShownSprite[] {
  const { id, x, y, height = 0 } = post;
  const isUpper = y < 0;
  const side = isUpper ? -1 : 1;
  const at = {
    x: x + POST_WIDTH / 2 + side * 0.98 * SPRIG_SIZE,
    y: y + height * (isUpper ? 0.83 : 0.17),
  };
  return [{ ...around(`sprig ${id}`, SPRIG, at, SPRIG_SIZE), rotation: isUpper ? 180 : 0 }, post];
}

/** The bird, which tilts as it rises and falls, and beats its wing after a flap. */
function dressBird(
  bird: Sprite,
  { state, status }: FlyerFrame,
  { smooth, theme, last }: SpriteContext,
) {
  const { tick, y, flapped, crashed } = state;
  const middle = { x: BIRD.x, y };
  const before = last('bird')?.rotation ?? 0;

  const rotation = smooth && tick ? before + 0.3 * (bird.rotation! - before) : 0;
  const beat = smooth && tick ? Math.min((tick - flapped) / BEAT, 1) : 1;
  const shown: ShownSprite[] = [];

  if (beat < 1) {
    const puffs = [0, 1, 2].map((n) => {
      const at = { x: BIRD.x - 50 - (70 + 26 * n) * beat, y: y + 30 + (170 - 50 * n) * beat };
      return { ...around(`puff ${n}`, PUFF, at, 36 - 7 * n), opacity: 0.9 * (1 - beat) };
    });
    shown.push(...puffs);
  }
  shown.push({ ...bird, rotation });
  if (!theme.tiles?.bird) {
    const wing = around('wing', WING, { x: BIRD.x - SHOULDER, y: y + 8 - rotation / 6 }, BIRD.size);
    shown.push({
      ...wing,
      tile: 'bird',
      rotation: rotation + 28 - 95 * Math.sin(Math.PI * Math.sqrt(beat)),
    });
    const winces = crashed !== undefined && tick - crashed < WINCING;
    if (winces) {
      shown.push({ ...around('wince', WINCE, middle, BIRD.size), tile: 'bird', rotation });
    }
  }
  const multiplier = MULTIPLIERS[(status.stats.combo ?? 1) - 2];
  if (multiplier) shown.push(around('multiplier', multiplier, { x: BIRD.x - 135, y: y - 60 }, 70));
  return shown;
}

/** A frame's sprites with their decoration, and the bird in its parts. */
export function shownSprites(frame: FlyerFrame, context: SpriteContext): ShownSprite[] {
  return frame.sprites.flatMap((sprite) => {
    if (sprite.tile === 'bird') return dressBird(sprite, frame, context);
    if (sprite.tile === 'item') return dressItem(sprite, frame, context.smooth);
    return sprite.tile === 'post' && !context.theme.tiles?.post ? dressPost(sprite) : sprite;
  });
}
