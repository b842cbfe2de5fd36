import { onTestFinished } from 'vitest';
import { cdp } from 'vitest/browser';
import { observed, until } from './mount.js';

const send = (method, parameters) => cdp().send(method, parameters);

/** Emulates media features, such as `{ 'forced-colors': 'active' }`, for one test. */
export async function emulateMedia(values) {
  const features = Object.entries(values).map(([name, value]) => ({ name, value }));
  await send('Emulation.setEmulatedMedia', { features });
  onTestFinished(() => send('Emulation.setEmulatedMedia', { features: [] }));
  await until(() => features.every(({ name, value }) => matchMedia(`(${name}:${value})`).matches));
}

/** Gives the browser a touch screen for one test. */
export async function emulateTouch() {
  await send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  onTestFinished(() => send('Emulation.setTouchEmulationEnabled', { enabled: false }));
}

/** A point of an element, by shares of its width and height. */
export function pointOf(element, across = 0.5, down = 0.5) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width * across, y: top + height * down };
}

/** Tests run in a scaled iframe, and the browser takes positions in the page around it. */
function onScreen({ x, y }) {
  const { left, top, width } = frameElement.getBoundingClientRect();
  const scale = width / innerWidth;
  return { x: left + x * scale, y: top + y * scale };
}

async function touch(type, points) {
  const touchPoints = points.map((point, id) => ({ ...onScreen(point), id }));
  await send('Input.dispatchTouchEvent', { type, touchPoints });
  await observed();
}

/** Puts real fingers on the screen. They move together. */
export async function putDown(...points) {
  let down = true;
  const end = (type) => down && ((down = false), touch(type, []));
  onTestFinished(() => end('touchCancel'));
  await touch('touchStart', points);
  return {
    async move(dx, dy, steps = 3) {
      for (let step = 0; step < steps; step++) {
        points = points.map(({ x, y }) => ({ x: x + dx / steps, y: y + dy / steps }));
        await touch('touchMove', points);
      }
    },
    lift: () => end('touchEnd'),
    cancel: () => end('touchCancel'),
  };
}

export const tap = async (element) => (await putDown(pointOf(element))).lift();

/** Presses (`mousePressed`), moves (`mouseMoved`) or releases (`mouseReleased`) the left button. */
export async function mouse(type, point) {
  await send('Input.dispatchMouseEvent', {
    type,
    ...onScreen(point),
    button: 'left',
    clickCount: 1,
  });
  await observed();
}

/** Presses a key as any layout might give it: `code` is its place, and `key` what it types. */
export async function pressKey(code, key, more = {}) {
  await send('Input.dispatchKeyEvent', { type: 'keyDown', code, key, ...more });
  if (!more.autoRepeat) await send('Input.dispatchKeyEvent', { type: 'keyUp', code, key });
}

/** The bytes that the heap holds once its garbage is gone. */
export async function heapSize() {
  await send('HeapProfiler.collectGarbage');
  await send('HeapProfiler.collectGarbage');
  return (await send('Runtime.getHeapUsage')).usedSize;
}
