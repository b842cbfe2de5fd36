import { CELL, type Frame, type Sprite } from '../../engine/core/frame.js';
import { elementPool, type Piece } from './elementPool.js';
import { waysOf, type Pose } from './glide.js';
import { cellRect, spriteRect } from './layout.js';
import { spriteLinks, turnsOf, type Paint, type Scene } from './picture.js';

/**
 * An animation lasts this many ticks, and holds its end for all but the first. The next tick
 * replaces it, so the main thread is not woken for its end.
 */
const HOLD = 6;
const GLIDE_OFFSETS = [0, 0.5 / HOLD, 1 / HOLD, 1];
const LINGER = { opacity: [1, 1, 0, 0], offset: [0, 0.6 / HOLD, 0.61 / HOLD, 1] };

/**
 * Paints sprites as elements. While `glideMs` is above 0 they glide from the last frame to this one
 * by transform animations, which the compositor runs without the main thread.
 */
export function spriteLayer(host: HTMLElement, scene: Scene, glideMs: () => number): Paint {
  const { layout } = scene;
  const { css, cell } = layout;
  const pool = elementPool(host, scene);
  const turnsFor = ({ tile, facing }: Sprite) => turnsOf(scene.look(tile), facing);

  /** A sprite's piece, and the transform that gives it a pose. */
  function measure(sprite: Sprite, turns: number): [Piece, (pose: Pose) => string] {
    const { left, top, width, height } = spriteRect(layout, sprite);
    // A piece turns about its centre, so one that lies on its side starts from another corner.
    const shift = turns % 2 && (width - height) / 2;
    return [
      [sprite.tile, width - 2 * shift, height + 2 * shift, spriteLinks(sprite.facing)],
      ([dx, dy, turns]) =>
        `translate(${css(left + shift + (dx * cell) / CELL)},${css(top - shift + (dy * cell) / CELL)}) rotate(${turns * 90}deg)`,
    ];
  }

  /** For the first part of a glide, the cell ahead keeps its old look: food waits for the head. */
  function linger({ id, x, y }: Sprite, { grid }: Frame, last: Frame, duration: number) {
    const [column, row] = [x / CELL, y / CELL];
    const tile = last.grid.get(column, row);
    const links = last.grid.links(column, row);
    if (!tile || (tile === grid.get(column, row) && links === grid.links(column, row))) return;
    const { left, top, width, height } = cellRect(layout, column, row);
    const place = `translate(${css(left)},${css(top)})`;
    pool.animate(
      `${id} under`,
      [tile, width, height, links],
      { ...LINGER, transform: [place, place] },
      duration,
    );
  }

  return (frame, last) => {
    const duration = last?.tick === frame.tick - 1 ? glideMs() * HOLD : 0;
    const before = new Map(duration ? last!.sprites.map((sprite) => [sprite.id, sprite]) : []);
    for (const sprite of frame.sprites) {
      const turns = turnsFor(sprite);
      const [piece, toTransform] = measure(sprite, turns);
      const from = before.get(sprite.id);
      const ways = from ? waysOf(from, sprite, turnsFor(from), turns, frame) : [];
      if (ways.length) linger(sprite, frame, last!, duration);
      else pool.put(sprite.id, piece, toTransform([0, 0, turns]));
      ways.forEach((way, isTwin) => {
        const transform = way.map(toTransform);
        const keyframes = { transform: [...transform, transform.at(-1)!], offset: GLIDE_OFFSETS };
        pool.animate(isTwin ? `${sprite.id} twin` : sprite.id, piece, keyframes, duration);
      });
    }
    pool.flush();
  };
}
