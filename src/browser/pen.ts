/**
 * A canvas's 2D context, if it has one. jsdom, where a site's own tests run, logs an error when asked.
 * None is `desynchronized`: that is cheaper, but is reported to flicker or stay black on some devices.
 */
export function penOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings) {
  return typeof CanvasRenderingContext2D === 'undefined' ? null : canvas.getContext('2d', settings);
}
