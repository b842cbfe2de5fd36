import { clamp } from '../../engine/core/clamp.js';
import type { Point } from '../../engine/core/directions.js';
import type { Part } from './bursts.js';
import type { Rect } from './layout.js';
import type { Scene } from './scene.js';

const CAPTION_MS = 750;
/** The share of that time for which it fades. */
const FADE = 0.25;
/** Points may be any number, so their pictures are forgotten once there are this many. */
const MAX_SIGNS = 64;
/** The size of the letters: a cell, but within these CSS pixels. */
const [SMALLEST, LARGEST] = [14, 22];
/** The lines that a caption tries, counted down from its own, until one is free. */
const LINES = [0, 1, -1, 2, -2, 3, -3, 4, -4];

/** The place that a caption tells of, and the axis along which a player's piece is `passing` through it. */
export interface Anchor extends Point {
  passing?: keyof Point;
}

/** Lets the compositor do what a caption's part would draw, to an element that shows its first moment. */
export function floatAway(element: HTMLElement, box: Rect, age: number): void {
  const keyframes = [
    { translate: '0 0', opacity: 1 },
    { offset: 1 - FADE, opacity: 1 },
    { translate: '0 -50%', opacity: 0 },
  ];
  // From one whole pixel to the nearest next, which keeps the letters sharp.
  const pixels = box.height / 2;
  const timing = { duration: CAPTION_MS, easing: `steps(${pixels})`, fill: 'forwards' } as const;
  element.animate(keyframes, timing).currentTime = age + CAPTION_MS / pixels / 2;
}

/** Makes words and points that float up from a place. They stay on the board, and none covers another. */
export function captionMaker(scene: Scene) {
  const { cell, css } = scene.layout;
  const pixel = 1 / parseFloat(css(1));
  const size = clamp(0.75 * cell, SMALLEST * pixel, LARGEST * pixel);
  const height = Math.ceil(1.3 * size);
  // All rise at one steady speed, so those that start apart stay apart.
  const risen = (ms: number) => (height * ms) / CAPTION_MS;
  const signs = new Map<string, HTMLCanvasElement>();
  let floating: (Rect & { born: number })[] = [];

  /** Light letters in a dark edge, which can be read over anything. */
  function print(text: string): HTMLCanvasElement {
    const sign = document.createElement('canvas');
    const pen = sign.getContext('2d')!;
    const font = `800 ${size}px ${scene.font}`;
    pen.font = font;
    Object.assign(sign, { width: Math.ceil(pen.measureText(text).width + size / 2), height });
    Object.assign(pen, { font, textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
    pen.lineWidth = size / 4;
    pen.strokeStyle = scene.color('dark');
    pen.fillStyle = scene.color('light');
    pen.strokeText(text, sign.width / 2, height * 0.54);
    pen.fillText(text, sign.width / 2, height * 0.54);
    return sign;
  }

  /** Where a caption's middle would best be: above its place, but out of the way of a piece that passes there. */
  function middleOf({ x, y, passing }: Anchor, width: number, board: Rect): Point {
    const above = y - height;
    if (!passing) return { x, y: above };
    const aside = (x > board.width / 2 ? -1 : 1) * (0.7 * cell + width / 2);
    if (passing === 'y') return { x: x + aside, y };
    const clear = 0.7 * cell + height / 2;
    // Under the top edge it rises towards the piece, from one line further down.
    return { x, y: y - clear >= 1.5 * height ? y - clear : y + clear + height };
  }

  function findRoom(at: Anchor, width: number, board: Rect, now: number): Rect {
    const { x, y } = middleOf(at, width, board);
    const left = Math.round(clamp(x - width / 2, 0, board.width - width));
    const isFree = (top: number) =>
      floating.every((other) => {
        const isBeside = left >= other.left + other.width || other.left >= left + width;
        return isBeside || Math.abs(other.top - risen(now - other.born) - top) >= height - 1;
      });
    const own = Math.round(Math.max(y - height / 2, height));
    const tops = LINES.map((line) => own + line * height);
    const top = tops.find((top) => top >= height && top + height <= board.height && isFree(top));
    return { left, top: top ?? own, width, height };
  }

  /** A caption near a place in device pixels: the box that it stays in, and its part, which draws from that box's top left. */
  return (text: string, at: Anchor, board: Rect, now: number): [Rect, Part] => {
    if (signs.size > MAX_SIGNS) signs.clear();
    const sign = signs.get(text) ?? print(text);
    signs.set(text, sign);
    floating = floating.filter(({ born }) => now - born < CAPTION_MS);
    const start = findRoom(at, sign.width, board, now);
    floating.push({ ...start, born: now });
    const part: Part = {
      delay: 0,
      ms: CAPTION_MS,
      draw(pen, age) {
        pen.globalAlpha = Math.min(1, (1 - age) / FADE);
        pen.drawImage(sign, 0, Math.round(height - risen(age * CAPTION_MS)));
      },
    };
    return [{ ...start, top: start.top - height, height: 2 * height }, part];
  };
}
