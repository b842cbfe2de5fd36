import type { Frame } from '../../engine/core/frame.js';
import type { Sprite } from '../../engine/core/sprite.js';
import type { Face } from './faces.js';
import { cellRect, spriteRect } from './layout.js';
import type { Scene } from './scene.js';
import { drawTurned, spriteStamp, tileStamps } from './stamp.js';

/** Whether a face is one colour from edge to edge. It then needs no stamp, whatever its size. */
const isPlain = ({ fill, outline, inset, radius, shapes, text, image, opacity }: Face) =>
  !!fill && !(outline || inset || radius || shapes || text || image) && opacity === undefined;

/** Draws single cells and sprites with a pen, over whatever is there. `turn` draws those that are not upright. */
export function pieceDrawer(pen: CanvasRenderingContext2D, scene: Scene, turn = drawTurned) {
  const { layout } = scene;
  const stampOf = tileStamps(scene);
  return {
    drawCell(frame: Frame, x: number, y: number, face = scene.cellFace(frame, x, y)): void {
      if (!face) return;
      const { left, top, width, height } = cellRect(layout, x, y);
      pen.drawImage(stampOf(face, width, height, frame.grid.links(x, y)), left, top);
    },

    drawSprite(sprite: Sprite, face: Face): void {
      const { rotation = 0, scale = 1, opacity = 1 } = sprite;
      const rect = spriteRect(layout, sprite);
      const { left, top, width, height } = rect;
      const isUpright = !rotation && scale === 1;
      if (opacity < 1) pen.globalAlpha = Math.max(opacity, 0);
      if (isUpright && isPlain(face)) {
        pen.fillStyle = scene.color(face.fill!);
        pen.fillRect(left, top, width, height);
      } else {
        const stamp = spriteStamp(stampOf, face, rect, sprite.facing);
        if (isUpright) pen.drawImage(stamp, left, top);
        else turn(pen, stamp, left + width / 2, top + height / 2, rotation, scale);
      }
      if (opacity < 1) pen.globalAlpha = 1;
    },
  };
}
