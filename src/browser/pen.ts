import type { Rect } from './boards/layout.js';

/**
 * A canvas's 2D context, if it has one. jsdom, where a site's own tests run, logs an error when asked.
 * None is `desynchronized`: that is cheaper, but is reported to flicker or stay black on some devices.
 */
export function penOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings) {
  return typeof CanvasRenderingContext2D === 'undefined' ? null : canvas.getContext('2d', settings);
}

/** Empties a part of a canvas. After a `clearRect`, however small, Chromium would composite all of it again. */
export function erase(pen: CanvasRenderingContext2D, { left, top, width, height }: Rect): void {
  pen.globalCompositeOperation = 'destination-out';
  pen.fillStyle = '#000';
  pen.fillRect(left, top, width, height);
  pen.globalCompositeOperation = 'source-over';
}

/** Frees a canvas's memory. Safari limits that of all canvases together, and is slow to free a removed one. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = 0;
}
