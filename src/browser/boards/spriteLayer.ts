import { CELL, type Frame } from '../../engine/core/frame.js';
import type { Sprite } from '../../engine/core/sprite.js';
import { isSameCell } from './changes.js';
import { elementPool, type Piece } from './elementPool.js';
import type { Face } from './faces.js';
import { poseOf, waysOf, type Pose, type Stance } from './glide.js';
import type { Layer, Stage } from './layer.js';
import { cellRect, isSpriteWithin, spriteRect, type Area } from './layout.js';
import { spriteLinks, turnsOf } from './picture.js';
import { div } from './tileNode.js';
import { showTransition, type Shown } from './transitions.js';

const EASINGS = { ease: 'ease', fall: 'cubic-bezier(.55,0,.6,1.28)' };

/** A sprite's way as keyframes. One with an easing goes straight from its start to its end. */
const keyframesOf = (way: Stance[], { easing }: Sprite) =>
  easing ? [{ ...way[0]!, easing: EASINGS[easing] }, way.at(-1)!] : way;

/**
 * The sprites as elements. They glide from the last frame to this one by transform animations,
 * which the compositor runs without the main thread.
 */
export function spriteLayer(stage: Stage): Layer {
  const { scene, glideMs } = stage;
  const { layout } = scene;
  const { css, cell } = layout;
  const element = div('ga-sprites');
  const pool = elementPool(element, scene);

  /** A sprite's piece, and the styles that give it a pose. Opacity costs a layer, so it is set only if it `fades`. */
  function measure(sprite: Sprite, face: Face, turns: number, fades: boolean) {
    const { left, top, width, height } = spriteRect(layout, sprite);
    // A piece turns about its centre, so one that lies on its side starts from another corner.
    const shift = turns % 2 && (width - height) / 2;
    const piece: Piece = [face, width - 2 * shift, height + 2 * shift, spriteLinks(sprite.facing)];
    function stanceOf({ dx, dy, rotation, scale, opacity }: Pose): Stance {
      const place = `${css(left + shift + (dx * cell) / CELL)},${css(top - shift + (dy * cell) / CELL)}`;
      const transform = `translate(${place}) rotate(${rotation}deg) scale(${scale})`;
      return fades ? { transform, opacity } : { transform };
    }
    return { piece, stanceOf };
  }

  /** For the first part of a glide, the cell ahead keeps its old look: food waits for the head. */
  function linger({ id, x, y }: Sprite, frame: Frame, last: Frame, ms: number) {
    const [column, row] = [x / CELL, y / CELL];
    const face = scene.cellFace(last, column, row);
    if (!face || isSameCell(frame, last, column, row)) return;
    const { left, top, width, height } = cellRect(layout, column, row);
    const transform = `translate(${css(left)},${css(top)})`;
    const at = (offset: number, opacity: number) => ({ transform, opacity, offset });
    pool
      .take(`${id} under`, [face, width, height, last.grid.links(column, row)])
      .glide([at(0, 1), at(0.6, 1), at(0.61, 0)], ms);
  }

  function paint(frame: Frame, last: Frame | undefined, area: Area) {
    const ms = last ? glideMs() : 0;
    const before = ms ? new Map(last?.sprites.map((sprite) => [sprite.id, sprite])) : undefined;
    // With turns, what slides arrives first, and then changes.
    const delay = frame.game.turns ? ms : 0;
    const onChange =
      last && ((next: Shown, old?: Shown) => showTransition(stage, next, old, delay));
    for (const sprite of frame.sprites) {
      const face = isSpriteWithin(area, sprite) && scene.spriteFace(frame, sprite);
      if (!face) continue;
      const from = before?.get(sprite.id);
      const turns = turnsOf(face, sprite.facing);
      const fades = (sprite.opacity ?? from?.opacity) !== undefined;
      const { piece, stanceOf } = measure(sprite, face, turns, fades);
      const ways =
        from && last
          ? waysOf(from, sprite, turnsOf(scene.spriteFace(last, from), from.facing), turns, frame)
          : [];
      const [way, twinWay] = ways;
      if (way && last) linger(sprite, frame, last, ms);
      const pooled = pool.take(sprite.id, piece, onChange);
      if (way) pooled.glide(keyframesOf(way.map(stanceOf), sprite), ms);
      else pooled.rest(stanceOf(poseOf(sprite, turns)));
      if (!twinWay) continue;
      pool.take(`${sprite.id} twin`, piece).glide(keyframesOf(twinWay.map(stanceOf), sprite), ms);
    }
    pool.flush();
  }

  return { element, paint };
}
