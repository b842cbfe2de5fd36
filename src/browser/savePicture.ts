import type { Frame } from '../engine/core/frame.js';
import { canvasPainter } from './boards/canvasBoard.js';
import { layOut, wholeArea } from './boards/layout.js';
import { sceneMaker } from './boards/scene.js';
import type { Art } from '../looks/art.js';
import type { Theme } from '../looks/theme.js';

const PIXELS_A_CELL = 16;
/** Safari reads a file some time after the click, so its URL has to outlive that. */
const KEEP_URL_MS = 60_000;

/**
 * Draws a frame's grid on a new canvas, whichever board is shown and at whatever size. The colours
 * are those that hold at `place`, an element within the game.
 */
export function drawPicture(frame: Frame, art: Art, theme: Theme, place: Element) {
  const probes = place.appendChild(document.createElement('div'));
  const layout = layOut(frame.grid.columns, frame.grid.rows, PIXELS_A_CELL, 1);
  const scene = sceneMaker(frame.game, art, theme, probes, () => {})(layout);
  const canvas = document.createElement('canvas');
  canvasPainter(canvas, scene, false)(frame, undefined, wholeArea(frame.grid));
  const pen = canvas.getContext('2d')!;
  pen.globalCompositeOperation = 'destination-over';
  pen.fillStyle = scene.color('board');
  pen.fillRect(0, 0, canvas.width, canvas.height);
  probes.remove();
  return canvas;
}

/** Hands a canvas to the browser as a PNG file. It fails if the canvas holds another origin's image. */
export async function download(canvas: HTMLCanvasElement, name: string): Promise<void> {
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The browser could not make a PNG of this size.');
  const href = URL.createObjectURL(png);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
