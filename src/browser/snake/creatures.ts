import type { Frame } from '../../engine/core/frame.js';
import type { SnakeKinds } from '../../engine/games/snake/state.js';
import { breeds } from '../../looks/snake/breeds.js';
import { keyed, shareOf } from '../boards/easing.js';
import type { Face } from '../boards/faces.js';
import type { Stage } from '../boards/layer.js';
import { moodOf, type Moment, type Mood } from './head.js';
import { hasSwappedEnds, spineOf, type Spine } from './spine.js';

/** How long a crash or a cheer takes: a little less than the card waits. */
const FINALE_MS = 640;

const MEALS = ['food', 'bonus', 'poison'];

/** Whether a tile is the body of either snake. */
export const isBody = (tile: string) => breeds.some(({ body }) => body === tile);

/** One snake at one tick, as both boards need it. */
export interface Creature {
  breed: (typeof breeds)[number];
  spine: Spine;
  /** At the tick before, and now. */
  moods: [Mood, Mood];
  /** The look that a theme gives its head, if any. */
  siteHead?: Face;
  /** What lay in the cell that the head is entering. The board has dropped it already. */
  meal?: Face;
  /** For how many milliseconds it glides from the tick, and for how many it then crashes or cheers. */
  glideMs: number;
  finaleMs: number;
}

/** The snakes of a frame. If that is the tick after `last`, they glide on from the creatures `before`. */
export function creaturesOf(
  { scene, theme, glideMs }: Stage,
  frame: Frame<SnakeKinds>,
  last: Frame<SnakeKinds> | undefined,
  before: Creature[],
): Creature[] {
  const ms = last ? glideMs() : 0;
  const snakes = frame.state.snakes.filter(({ player }) => scene.look(breeds[player]!.head));
  return snakes.map((snake, i) => {
    const breed = breeds[snake.player]!;
    const was = ms ? before[i] : undefined;
    const mood = moodOf(frame, snake);
    const spine = spineOf(frame, snake, was?.spine);
    const head = theme.tiles?.[breed.head] && frame.sprites.find(({ tile }) => tile === breed.head);
    const entered = was && scene.cellFace(last as Frame, snake.head.x, snake.head.y);
    return {
      breed,
      spine,
      moods: [was && !hasSwappedEnds(was.spine, spine) ? was.moods[1] : mood, mood],
      siteHead: head ? scene.spriteFace(frame as Frame, head) : undefined,
      meal: entered && MEALS.includes(entered.tile) ? entered : undefined,
      glideMs: ms,
      finaleMs: ms && frame.status.outcome ? FINALE_MS : 0,
    };
  });
}

/** Where a creature is in its motion, so many milliseconds after its tick. */
export const momentOf = ({ spine, glideMs, finaleMs }: Creature, ms: number): Moment => ({
  glide: shareOf(ms, glideMs),
  finale: shareOf(ms - (spine.moved ? glideMs : 0), finaleMs),
});

/** How large a meal still is at a share of the glide that swallows it. */
export const mealScale = (glide: number) => keyed(glide, [0.15, 1], [0.8, 0]);
