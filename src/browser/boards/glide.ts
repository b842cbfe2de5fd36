import { COMPASS } from '../../engine/core/directions.js';
import { CELL, type Frame } from '../../engine/core/frame.js';
import type { Sprite } from '../../engine/core/sprite.js';

/** Unless it says otherwise, a sprite that moves further than this in one tick has jumped. */
const MAX_GLIDE = 1.5 * CELL;

/**
 * An animation lasts this many glides, and holds its end for all but the first. The next tick
 * replaces it, so the main thread is not woken for its end.
 */
export const HOLD = 6;

/** The styles that the compositor can animate without the main thread. */
export type Stance = { transform: string; opacity?: number };

/** Moves one element, tick after tick, with one animation: rewinding is cheaper than a new one. */
export function glider(node: HTMLElement) {
  let animation: Animation | undefined;
  let resting: Stance | undefined;
  return {
    rest(stance: Stance): void {
      animation?.cancel();
      animation = undefined;
      if (stance.transform !== resting?.transform) node.style.transform = stance.transform;
      if (stance.opacity !== resting?.opacity) node.style.opacity = `${stance.opacity ?? ''}`;
      resting = stance;
    },

    /** Passes through stances, at even steps unless they have an `offset`, and keeps the last. */
    glide(stances: (Stance & { offset?: number; easing?: string })[], ms: number): void {
      const keyframes = stances.map((stance, i) => ({
        ...stance,
        offset: (stance.offset ?? i / (stances.length - 1)) / HOLD,
      }));
      animation ??= node.animate(null, { fill: 'forwards' });
      const effect = animation.effect as KeyframeEffect;
      effect.setKeyframes([...keyframes, { ...stances.at(-1), offset: 1 }]);
      effect.updateTiming({ duration: ms * HOLD });
      animation.currentTime = 0;
    },
  };
}

/** The shortest distance that equals this one on a scale that wraps after `span`, as angles do. */
const shortest = (distance: number, span: number) => distance - Math.round(distance / span) * span;

/** How a sprite is shown: its place relative to its new one, in hundredths of a cell, and the rest as on a sprite. */
export interface Pose {
  dx: number;
  dy: number;
  rotation: number;
  scale: number;
  opacity: number;
}

/** A sprite at rest, whose art is turned by some quarter turns. */
export const poseOf = ({ rotation = 0, scale = 1, opacity = 1 }: Sprite, turns: number): Pose => ({
  dx: 0,
  dy: 0,
  rotation: rotation + turns * 90,
  scale,
  opacity,
});

/**
 * The paths along which a sprite glides from its last pose, each as a start, a middle and an
 * end. One that jumped or stayed has none. One that crossed a wrapping edge has two: it enters on
 * one side while a twin leaves on the other.
 */
export function waysOf(
  from: Sprite,
  to: Sprite,
  oldTurns: number,
  turns: number,
  { grid }: Frame,
): Pose[][] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const isNear = (x: number, y: number) => Math.max(Math.abs(x), Math.abs(y)) <= MAX_GLIDE;
  const mayWrap = !to.slide && !isNear(dx, dy);
  const x = mayWrap ? shortest(dx, grid.columns * CELL) : dx;
  const y = mayWrap ? shortest(dy, grid.rows * CELL) : dy;
  const changes =
    from.rotation !== to.rotation || from.scale !== to.scale || from.opacity !== to.opacity;
  if (!(x || y || changes) || !(to.slide ?? isNear(x, y))) return [];

  const [start, end] = [poseOf(from, oldTurns), poseOf(to, turns)];
  start.rotation = end.rotation - shortest(end.rotation - start.rotation, 360);
  const halfway = (name: keyof Pose) => (start[name] + end[name]) / 2;
  const middle = {
    rotation: halfway('rotation'),
    scale: halfway('scale'),
    opacity: halfway('opacity'),
  };
  if (turns !== oldTurns) {
    // A head turns and then moves; a tail moves and then turns.
    const ahead = COMPASS[to.facing ?? 'right'];
    middle.rotation = ahead.x * x + ahead.y * y > 0 ? end.rotation : start.rotation;
  }
  const wayTo = (endX: number, endY: number): Pose[] => [
    { ...start, dx: endX - x, dy: endY - y },
    { ...middle, dx: endX - x / 2, dy: endY - y / 2 },
    { ...end, dx: endX, dy: endY },
  ];
  return x === dx && y === dy ? [wayTo(0, 0)] : [wayTo(0, 0), wayTo(x - dx, y - dy)];
}
