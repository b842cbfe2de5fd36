import { COMPASS, type Direction, type Point } from '../../engine/core/directions.js';
import type { Frame } from '../../engine/core/frame.js';
import { beside, opposite } from '../../engine/games/snake/cells.js';
import type { SnakeKinds } from '../../engine/games/snake/state.js';
import { breeds } from '../../looks/snake/breeds.js';
import { elementPool, type Piece } from '../boards/elementPool.js';
import type { Face } from '../boards/faces.js';
import { cellRect, centreAt } from '../boards/layout.js';
import type { Scene } from '../boards/scene.js';
import type { Creature } from './creatures.js';
import { angleOf, swingBetween } from './head.js';
import { isPortal, type Joint } from './spine.js';

/** A tail's length in cells from the centre of its base, and that of one which keeps within that cell. */
const [LONG, SHORT] = [1.55, 0.55];

/** A tail at one tick. It tapers back from the centre of its `base`, and a `glide` has brought it there. */
export interface Tail {
  creature: Creature;
  base: Joint;
  /** The snake's last cell, which the tail fills. */
  tip: Point;
  heading: Direction;
  length: number;
  /** How many cells it came along its heading, and its heading and length before that. */
  glide?: { cells: 0 | 1; heading: Direction; length: number };
}

/** A tail's base is the last cell but one, unless there is none or a portal lies between the two. */
export function tailOf(frame: Frame<SnakeKinds>, creature: Creature): Tail {
  const { joints, snake, leaving, moved } = creature.spine;
  const jointAt = (index: number) => joints.find((joint) => joint.index === index);
  const tip = jointAt(snake.length - 1)!;
  const next = isPortal(frame, beside(tip, tip.ahead)) ? undefined : jointAt(snake.length - 2);
  const base = next ?? tip;
  const cameBy = opposite(tip.back);
  const wasLong = leaving > 0 && !isPortal(frame, beside(tip, tip.back));
  const cells = next || !base.index ? 1 : 0;
  return {
    creature,
    base,
    tip,
    heading: next || !base.index ? tip.ahead : cameBy,
    length: next ? LONG : SHORT,
    glide: (base.index ? leaving : moved)
      ? { cells, heading: cameBy, length: wasLong ? LONG : SHORT }
      : undefined,
  };
}

/** The places of a tail's base. A tail that lies across a wrapping edge has one more, beyond the other edge. */
function basesOf({ grid }: Frame<SnakeKinds>, { base, heading, glide }: Tail): Point[] {
  const tip = beside(base, opposite(heading));
  const cells = [base, tip, ...(glide ? [beside(tip, opposite(glide.heading))] : [])];
  const places = cells.map(({ x, y }) => ({
    x: base.x - grid.columns * Math.floor(x / grid.columns),
    y: base.y - grid.rows * Math.floor(y / grid.rows),
  }));
  return [...new Map(places.map((place) => [`${place.x} ${place.y}`, place])).values()];
}

/** Shows tails as elements in `host`, in place of those that it showed last. */
export function domTails(host: HTMLElement, scene: Scene) {
  const { layout } = scene;
  const { css, cell, edge } = layout;
  const pool = elementPool(host, scene);
  /** A box as wide as the body, which the stylesheet cuts to a taper with a round front. */
  const tapers = breeds.map(({ body, tail }): Face => {
    const { fill, inset } = scene.look(body) ?? {};
    return { tile: tail, fill, inset };
  });

  /** Lays a piece along a heading, so that it ends `front` cells ahead of a cell's centre. */
  function stanceOf([, width, height]: Piece, at: Point, angle: number, scale: number, front = 0) {
    const place = centreAt(layout, at.x + 0.5, at.y + 0.5, width, height);
    const shift = css(front * cell - width / 2);
    return { transform: `${place} rotate(${angle}rad) scaleX(${scale}) translateX(${shift})` };
  }

  function show(frame: Frame<SnakeKinds>, tail: Tail) {
    const { creature, base, heading, length, glide } = tail;
    const { breed, spine, glideMs } = creature;
    const body = scene.look(breed.body);
    if (!body) return;
    const angle = angleOf(heading);
    const taper: Piece = [tapers[spine.snake.player]!, edge(LONG + 0.5), edge(1), 0];
    const taperAt = (at: Point, angle: number, length: number) =>
      stanceOf(taper, at, angle, length / LONG, 0.5);

    for (const [copy, place] of basesOf(frame, tail).entries()) {
      if (glide?.cells && base.index) {
        // The body between the tail and the base that it is gliding to.
        const gap: Piece = [body, edge(1), edge(1), COMPASS.left.link | COMPASS.right.link];
        const stances = [1, 0].map((scale) => stanceOf(gap, place, angle, scale));
        pool.take(`${breed.tail} gap ${copy}`, gap).glide(stances, glideMs);
      }
      const motion = pool.take(`${breed.tail} ${copy}`, taper);
      const end = taperAt(place, angle, length);
      if (glide) {
        const from = glide.cells ? beside(place, opposite(heading)) : place;
        const swing = swingBetween(angleOf(glide.heading), angle);
        motion.glide([taperAt(from, angle - swing, glide.length), end], glideMs);
      } else motion.rest(end);
    }
    if (!base.index) return;
    // The front half of the base's cell.
    const { left, top, width, height } = cellRect(layout, base.x, base.y);
    pool
      .take(`${breed.tail} base`, [body, width, height, COMPASS[base.ahead].link])
      .rest({ transform: `translate(${css(left)},${css(top)})` });
  }

  return (frame: Frame<SnakeKinds>, tails: Tail[]): void => {
    for (const tail of tails) show(frame, tail);
    pool.flush();
  };
}
