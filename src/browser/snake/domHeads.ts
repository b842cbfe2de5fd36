import { COMPASS } from '../../engine/core/directions.js';
import type { Frame } from '../../engine/core/frame.js';
import type { SnakeKinds } from '../../engine/games/snake/state.js';
import { HEAD_SIZE } from '../../looks/snake/breeds.js';
import { elementPool } from '../boards/elementPool.js';
import { glider } from '../boards/glide.js';
import { centreAt } from '../boards/layout.js';
import { turnsOf } from '../boards/picture.js';
import type { Scene } from '../boards/scene.js';
import { div } from '../boards/tileNode.js';
import { mealScale, momentOf, type Creature } from './creatures.js';
import { figurePool } from './figurePool.js';
import { expressionOf, headPoses, starsAround, type HeadPose } from './head.js';
import type { Figure } from './shot.js';

/** At this share of its size on a canvas, a head keeps its eyes within its own row of cells. */
const SCALE = 0.86;
/** Keyframes for a turn or a meal, and for a crash or a cheer. A straight glide needs only its two ends. */
const [FEW_STEPS, FINALE_STEPS] = [6, 40];

const sharesOf = (steps: number) => Array.from({ length: steps + 1 }, (_, step) => step / steps);

/** A creature's own face around the origin, facing right. One expression stands for a whole glide. */
function faceOf({ spine, moods, glideMs }: Creature, tick: number): Figure[] {
  const { angle, fate } = moods[1];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  // In steps, so that most ticks leave the face as it is.
  const scaled = (cells: number) => (SCALE * Math.round(16 * cells)) / 16;
  return expressionOf(spine, moods, { glide: glideMs && !fate ? 0.5 : 1, finale: 1 }, tick)
    .filter(([face]) => face.tile !== 'shadow')
    .map(([face, forward, { x, y } = { x: 0, y: 0 }]) => ({
      face,
      x: scaled(forward + x * cos + y * sin),
      y: scaled(y * cos - x * sin),
      size: SCALE * HEAD_SIZE,
    }));
}

/** A head's poses from its tick until it is at rest: one list for each place that it is in. */
function posesOf(frame: Frame<SnakeKinds>, creature: Creature): HeadPose[][] {
  const { spine, moods, glideMs, finaleMs } = creature;
  const glideSteps = moods[0].angle === moods[1].angle ? 1 : FEW_STEPS;
  const keyframes = sharesOf(finaleMs ? FINALE_STEPS : glideSteps).map((share) => {
    const { glide, finale } = momentOf(creature, share * (glideMs + finaleMs));
    // A head that crosses an edge is in two places until the very end.
    return headPoses(frame, spine, moods, { glide: glideMs ? glide * 0.9999 : 1, finale });
  });
  return keyframes[0]!.map((_, place) => keyframes.map((poses) => poses[place]!));
}

/** Shows heads, and the meals under them, as elements in `host`, in place of those that it showed last. */
export function domHeads(host: HTMLElement, scene: Scene) {
  const { layout } = scene;
  const side = layout.edge(1);
  const meals = elementPool(host.appendChild(div('ga-meals')), scene);
  const groups = new Map<string, ReturnType<typeof addGroup>>();
  const unused = new Set<string>();

  /** Figures that move as one element. */
  function addGroup() {
    const node = host.appendChild(div('ga-head'));
    return { node, ...glider(node), show: figurePool(node, scene) };
  }

  function showGroup(name: string, figures: Figure[], poses: HeadPose[], ms: number) {
    const group = groups.get(name) ?? addGroup();
    groups.set(name, group);
    unused.delete(name);
    group.show(figures);
    const stances = poses.map(({ x, y, angle, scale, stretch }) => ({
      transform: `${centreAt(layout, x, y)} rotate(${angle}rad) scale(${scale * stretch},${scale})`,
    }));
    if (ms) group.glide(stances, ms);
    else group.rest(stances[0]!);
  }

  function showHead(frame: Frame<SnakeKinds>, creature: Creature) {
    const { breed, spine, moods, siteHead, glideMs, finaleMs } = creature;
    const body = spine.snake.length > 2 && scene.look(breed.body);
    // A little further back than its cell, so that no seam shows.
    const neck = body ? [{ face: body, x: -0.03, y: 0, size: 1, links: COMPASS.left.link }] : [];
    const face = [
      ...(siteHead ? [{ face: siteHead, x: 0, y: 0, size: 1 }] : faceOf(creature, frame.tick)),
      ...(moods[1].fate === 'dead' ? starsAround({ x: 0, y: 0 }, 1) : []),
    ];
    const staysUpright = siteHead && !turnsOf(siteHead, 'down');
    const ms = glideMs + finaleMs;
    for (const [place, poses] of posesOf(frame, creature).entries()) {
      const name = `${breed.head} ${place}`;
      showGroup(name, staysUpright ? neck : [...neck, ...face], poses, ms);
      if (!staysUpright) continue;
      const upright = poses.map((pose) => ({ ...pose, angle: 0 }));
      showGroup(`${name} upright`, face, upright, ms);
    }
  }

  function showMeal({ breed, meal, spine, glideMs }: Creature) {
    if (!meal) return;
    const { x, y } = spine.snake.head;
    const place = centreAt(layout, x + 0.5, y + 0.5, side, side);
    const stances = sharesOf(FEW_STEPS).map((at) => ({
      transform: `${place} scale(${mealScale(at)})`,
    }));
    meals.take(breed.head, [meal, side, side, 0]).glide(stances, glideMs);
  }

  return (frame: Frame<SnakeKinds>, creatures: Creature[]): void => {
    for (const name of groups.keys()) unused.add(name);
    for (const creature of creatures) {
      showMeal(creature);
      showHead(frame, creature);
    }
    meals.flush();
    for (const name of unused) {
      const group = groups.get(name)!;
      group.rest({ transform: '' });
      group.node.remove();
      groups.delete(name);
    }
    unused.clear();
  };
}
