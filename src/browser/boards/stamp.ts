import type { Direction } from '../../engine/core/directions.js';
import type { Color, Gradient } from '../../looks/theme.js';
import type { Face } from './faces.js';
import type { Rect } from './layout.js';
import { cachePictures, spriteLinks, turnsOf, type Picture } from './picture.js';
import type { Scene } from './scene.js';

type Pen = CanvasRenderingContext2D;

/** A colour or a gradient as a pen's `fillStyle` or `strokeStyle`. */
function penStyle(pen: Pen, paint: Color | Gradient, scene: Scene) {
  if (typeof paint === 'string') return scene.color(paint);
  const gradient =
    'center' in paint
      ? pen.createRadialGradient(...paint.center, 0, ...paint.center, paint.radius)
      : pen.createLinearGradient(...paint.from, ...paint.to);
  for (const [at, color] of paint.stops) gradient.addColorStop(at / 100, scene.color(color));
  return gradient;
}

function boxPath({ width, height, margins, radii }: Picture): Path2D {
  const [top, right, bottom, left] = [
    margins[0],
    width - margins[1],
    height - margins[2],
    margins[3],
  ];
  const box = new Path2D();
  box.moveTo(left, (top + bottom) / 2);
  box.arcTo(left, top, right, top, radii[0]);
  box.arcTo(right, top, right, bottom, radii[1]);
  box.arcTo(right, bottom, left, bottom, radii[2]);
  box.arcTo(left, bottom, left, top, radii[3]);
  box.closePath();
  return box;
}

function drawBox(pen: Pen, picture: Picture, scene: Scene) {
  const { fill, outline, width, height, gap, line } = picture;
  const box = boxPath(picture);
  pen.clip(box);
  if (fill) {
    // A bar each way, which leaves the inner corner of a bend open.
    pen.rect(0, gap, width, height - 2 * gap);
    pen.rect(gap, 0, width - 2 * gap, height);
    pen.fillStyle = scene.color(fill);
    pen.fill();
  }
  if (outline) {
    pen.strokeStyle = scene.color(outline);
    pen.lineWidth = 2 * line;
    pen.stroke(box);
  }
}

function drawShapes(pen: Pen, { shapes = [], width, height }: Picture, scene: Scene) {
  pen.scale(width / 100, height / 100);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  for (const { path, fill, stroke, width, opacity = 1 } of shapes) {
    const outline = new Path2D(path);
    pen.globalAlpha = opacity;
    if (fill) {
      pen.fillStyle = penStyle(pen, fill, scene);
      pen.fill(outline);
    }
    if (stroke) {
      pen.strokeStyle = penStyle(pen, stroke, scene);
      pen.lineWidth = width!;
      pen.stroke(outline);
    }
  }
}

function drawImage(pen: Pen, { placed }: Picture) {
  if (!placed) return;
  const { element, frame, frames, copies } = placed;
  pen.imageSmoothingQuality = 'high';
  for (const { left, top, width, height } of copies) {
    // Browsers differ over a part of an SVG as the source, so the whole strip is drawn and clipped.
    const window = new Path2D();
    window.rect(left, top, width, height);
    pen.save();
    pen.clip(window);
    pen.drawImage(element, left - frame * width, top, frames * width, height);
    pen.restore();
  }
}

function drawText(pen: Pen, picture: Picture, scene: Scene) {
  const { text, color = 'text', fontSize, width, height } = picture;
  if (!text) return;
  pen.font = `700 ${fontSize}px ${scene.font}`;
  pen.textAlign = 'center';
  pen.fillStyle = scene.color(color);
  // Where CSS puts the baseline of a line as high as the tile.
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = pen.measureText(text);
  pen.fillText(text, width / 2, Math.floor((height + ascent - descent) / 2));
}

function fade(pen: Pen, { opacity = 1, width, height }: Picture) {
  if (opacity === 1) return;
  pen.globalCompositeOperation = 'destination-in';
  pen.globalAlpha = opacity;
  pen.fillRect(0, 0, width, height);
}

function drawStamp(scene: Scene, picture: Picture, turns: number): HTMLCanvasElement {
  const { width, height } = picture;
  const stamp = document.createElement('canvas');
  [stamp.width, stamp.height] = turns % 2 ? [height, width] : [width, height];
  const pen = stamp.getContext('2d')!;
  pen.translate(stamp.width / 2, stamp.height / 2);
  pen.rotate((turns * Math.PI) / 2);
  pen.translate(-width / 2, -height / 2);
  for (const draw of [drawBox, drawShapes, drawImage, drawText, fade]) {
    pen.save();
    draw(pen, picture, scene);
    pen.restore();
  }
  return stamp;
}

/** Gives a face on a small canvas of its own, to be copied wherever it is needed. */
export const tileStamps = (scene: Scene) =>
  cachePictures(scene, (picture, turns) => drawStamp(scene, picture, turns));

/** The stamp of a sprite that fills a rectangle, turned the way that it is facing. */
export const spriteStamp = (
  stampOf: ReturnType<typeof tileStamps>,
  face: Face,
  { width, height }: Rect,
  facing?: Direction,
) => stampOf(face, width, height, spriteLinks(facing), turnsOf(face, facing));

/** Draws a stamp around a centre, turned by some degrees and scaled. `stretch` scales its width further. */
export function drawTurned(
  pen: Pen,
  stamp: HTMLCanvasElement,
  x: number,
  y: number,
  rotation: number,
  scale: number,
  stretch = 1,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate((rotation * Math.PI) / 180);
  pen.scale(scale * stretch, scale);
  pen.drawImage(stamp, -stamp.width / 2, -stamp.height / 2);
  pen.restore();
}
