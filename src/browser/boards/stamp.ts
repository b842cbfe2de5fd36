import type { Picture, Scene } from './picture.js';

type Pen = CanvasRenderingContext2D;

function drawBox(
  pen: Pen,
  { fill, outline, width, height, gap, margins, radii, line }: Picture,
  scene: Scene,
) {
  const [top, right, bottom, left] = margins as [number, number, number, number];
  const box = new Path2D();
  box.roundRect(left, top, width - left - right, height - top - bottom, radii);
  pen.save();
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
  pen.restore();
}

function drawText(
  pen: Pen,
  { text, color = 'text', fontSize, width, height }: Picture,
  scene: Scene,
) {
  if (!text) return;
  pen.font = `700 ${fontSize}px ${scene.font}`;
  pen.textAlign = 'center';
  pen.fillStyle = scene.color(color);
  // Where CSS puts the baseline of a line as high as the tile.
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = pen.measureText(text);
  pen.fillText(text, width / 2, Math.floor((height + ascent - descent) / 2));
}

function drawImage(pen: Pen, { image, width, height }: Picture, scene: Scene) {
  if (!image) return;
  const source = scene.image(image);
  const scale = Math.min(width / source.naturalWidth, height / source.naturalHeight);
  const [w, h] = [source.naturalWidth * scale, source.naturalHeight * scale];
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(source, (width - w) / 2, (height - h) / 2, w, h);
}

function drawShapes(pen: Pen, { shapes = [], width, height }: Picture, scene: Scene) {
  pen.save();
  pen.scale(width / 100, height / 100);
  pen.lineCap = pen.lineJoin = 'round';
  for (const { path, fill, stroke, width } of shapes) {
    const outline = new Path2D(path);
    if (fill) {
      pen.fillStyle = scene.color(fill);
      pen.fill(outline);
    }
    if (stroke) {
      pen.strokeStyle = scene.color(stroke);
      pen.lineWidth = width!;
      pen.stroke(outline);
    }
  }
  pen.restore();
}

/** A picture on a small canvas of its own, to be copied wherever it is needed. */
export function drawStamp(scene: Scene, picture: Picture, turns: number): HTMLCanvasElement {
  const { width, height } = picture;
  const stamp = document.createElement('canvas');
  [stamp.width, stamp.height] = turns % 2 ? [height, width] : [width, height];
  const pen = stamp.getContext('2d')!;
  pen.translate(stamp.width / 2, stamp.height / 2);
  pen.rotate((turns * Math.PI) / 2);
  pen.translate(-width / 2, -height / 2);
  for (const draw of [drawBox, drawShapes, drawText, drawImage]) draw(pen, picture, scene);
  return stamp;
}
