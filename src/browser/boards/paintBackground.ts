import { backgroundOf } from '../../looks/looks.js';
import type { Fit, Theme } from '../../looks/theme.js';
import { downloadImage } from './images.js';
import { svg } from './tileNode.js';

type Pen = CanvasRenderingContext2D;

/** A CSS gradient as an image. A canvas cannot read one, but it can draw an SVG that holds it. */
async function gradientImage(gradient: string, { width, height }: HTMLCanvasElement) {
  const box = document.createElement('div');
  Object.assign(box.style, { width: '100%', height: '100%', backgroundImage: gradient });
  const picture = svg('svg', { width, height });
  picture.appendChild(svg('foreignObject', { width, height })).append(box);
  const image = new Image();
  const text = new XMLSerializer().serializeToString(picture);
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  // Some browsers lock a canvas that such an image is drawn on. Reading a spare one then throws.
  const spare = document.createElement('canvas').getContext('2d')!;
  spare.drawImage(image, 0, 0);
  spare.getImageData(0, 0, 1, 1);
  return image;
}

/** Draws an image as CSS would for each fit. `zoom` is the canvas's pixels for one of the board's. */
function paintImage(pen: Pen, image: HTMLImageElement, fit: Fit, zoom: number) {
  const { width, height } = pen.canvas;
  const scales = [width / image.width, height / image.height];
  const scale = { cover: Math.max(...scales), contain: Math.min(...scales), repeat: zoom };
  const across = fit === 'stretch' ? width : image.width * scale[fit];
  const down = fit === 'stretch' ? height : image.height * scale[fit];
  const [left, top] = [(width - across) / 2, (height - down) / 2];
  if (fit !== 'repeat') return pen.drawImage(image, left, top, across, down);
  const pattern = pen.createPattern(image, 'repeat')!;
  pattern.setTransform(new DOMMatrix([zoom, 0, 0, zoom, left, top]));
  pen.fillStyle = pattern;
  pen.fillRect(0, 0, width, height);
}

/**
 * Paints a theme's gradient or image as `board` shows it. Returns false if the browser forbids
 * that, as for an image from a server that does not allow CORS.
 */
export async function paintBackground(pen: Pen, theme: Theme, board: Element): Promise<boolean> {
  const { gradient, image, fit = 'cover' } = backgroundOf(theme);
  if (gradient) {
    const shown = getComputedStyle(board).backgroundImage;
    const picture = await gradientImage(shown, pen.canvas).catch(() => undefined);
    if (picture) pen.drawImage(picture, 0, 0);
    return !!picture;
  }
  if (!image) return true;
  const download = downloadImage(theme, image);
  await download.done;
  const { element } = download;
  // One that has failed to load is not on the board either.
  if (!element) return true;
  if (!element.crossOrigin) return false;
  paintImage(pen, element, fit, pen.canvas.width / board.clientWidth);
  return true;
}
