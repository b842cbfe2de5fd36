import { penOf, release } from '../pen.js';
import { HOLD } from './glide.js';
import { placeAt, type Layout, type Rect } from './layout.js';
import { div } from './tileNode.js';

/** The time from one shot of a film to the next. */
export const FRAME_MS = 1000 / 60;
/** More shots than this would take too long to draw at once. */
export const MAX_SHOTS = 14;
/** The most pixels along a strip. */
const MAX_LENGTH = 8192;
/** Clear pixels between two shots, or a board that is scaled would show the edge of the next. */
const GUTTER = 2;

/** The time of the screen's latest frame. */
export const frameTime = () => Number(document.timeline.currentTime);

/** The times of some frames, from a first one on. */
export const framesFrom = (first: number, count: number) =>
  Array.from({ length: count }, (_, i) => first + i * FRAME_MS);

/** A strip of film: the size of a shot in pixels, and how many it has room for. */
export interface Format {
  width: number;
  height: number;
  shots: number;
}

const lengthOf = ({ height, shots }: Format) => (height + GUTTER) * shots;

/** Whether strips of these formats can be made, with no more than so many pixels in all. */
export const areAffordable = (formats: Format[], pixels: number) =>
  formats.every((format) => lengthOf(format) <= MAX_LENGTH) &&
  formats.reduce((sum, format) => sum + format.width * lengthOf(format), 0) <= pixels;

/** A short motion that is drawn ahead. */
export type Film = ReturnType<typeof createFilm>;

/**
 * Shows a short motion as a film. All its shots are drawn at once, one below another on a strip,
 * which the compositor scrolls behind a window. Waking the main thread for each frame would cost
 * more than the drawing does. A film stops at its last shot, so a stall cannot make it overshoot.
 */
export function createFilm(host: HTMLElement, { css }: Layout, format: Format) {
  const { width, height } = format;
  const pitch = height + GUTTER;
  const element = host.appendChild(div('ga-film', { width: css(width), height: css(height) }));
  const strip = element.appendChild(document.createElement('canvas'));
  Object.assign(strip, { width, height: lengthOf(format) });
  placeAt(strip, css, { left: 0, top: 0, width, height: strip.height });
  const pen = penOf(strip);
  let scroll: Animation | undefined;
  let plannedShots = 0;

  function startScroll(firstFrame: number, shots: number) {
    scroll ??= strip.animate(null, { fill: 'both' });
    if (shots !== plannedShots) {
      const effect = scroll.effect as KeyframeEffect;
      const last = { transform: `translateY(${css(-pitch * (shots - 1))})` };
      const first = { transform: 'translateY(0)', easing: `steps(${shots - 1})` };
      effect.setKeyframes([first, { ...last, offset: 1 / HOLD }, last]);
      effect.updateTiming({ duration: (shots - 1) * FRAME_MS * HOLD });
      plannedShots = shots;
    }
    // Shots change halfway between two frames of the screen, so that none is shown twice.
    scroll.currentTime = frameTime() - firstFrame + FRAME_MS / 2;
  }

  return {
    element,
    format,

    /** Moves to a place, has a shot drawn for each of some frames, in the board's pixels, and shows them. */
    play(
      { left, top }: Pick<Rect, 'left' | 'top'>,
      frames: number[],
      draw: (pen: CanvasRenderingContext2D, index: number) => void,
    ) {
      if (!pen) return;
      element.style.transform = `translate(${css(left)},${css(top)})`;
      pen.resetTransform();
      pen.clearRect(0, 0, strip.width, strip.height);
      for (const i of frames.keys()) {
        pen.setTransform(1, 0, 0, 1, -left, i * pitch - top);
        draw(pen, i);
      }
      if (frames.length > 1) startScroll(frames[0]!, frames.length);
    },

    remove() {
      scroll?.cancel();
      element.remove();
      release(strip);
    },
  };
}
