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
  // A flick of the last test may still count as a fling, and a finger that stops one makes no click.
  await (await putDown({ x: 0, y: 0 })).lift();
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

/** The fingers that are down, by their ids. */
const fingers = new Map();
let nextId = 0;

/** The browser takes all fingers that are down, except that `touchEnd` takes those that lift. */
async function touch(type, ids = [...fingers.keys()]) {
  const touchPoints = ids.map((id) => ({ ...onScreen(fingers.get(id)), id }));
  await send('Input.dispatchTouchEvent', { type, touchPoints });
  await observed();
}

/** Puts real fingers on the screen, beside any that are down. These move together. */
export async function putDown(...points) {
  const ids = points.map(() => nextId++ % 16);
  ids.forEach((id, n) => fingers.set(id, points[n]));

  async function cancel() {
    if (fingers.size) await touch('touchCancel', []);
    fingers.clear();
  }

  onTestFinished(cancel);
  await touch('touchStart');
  return {
    async move(dx, dy, steps = 3) {
      for (let step = 0; step < steps; step++) {
        for (const id of ids) {
          const { x, y } = fingers.get(id);
          fingers.set(id, { x: x + dx / steps, y: y + dy / steps });
        }
        await touch('touchMove');
      }
    },
    async lift() {
      await touch('touchEnd', ids);
      for (const id of ids) fingers.delete(id);
    },
    cancel,
  };
}

/** A whole swipe, told in so many events. */
export async function swipe(from, dx, dy, steps = 3) {
  const finger = await putDown(from);
  await finger.move(dx, dy, steps);
  await finger.lift();
}

/** The middle of a cell of a game's board. */
export function cellOf(game, { x, y }) {
  const { columns, rows } = game.frame().grid;
  return pointOf(game.find('.ga-board'), (x + 0.5) / columns, (y + 0.5) / rows);
}

export const tap = async (element) => (await putDown(pointOf(element))).lift();

/** Presses (`mousePressed`), moves (`mouseMoved`) or releases (`mouseReleased`) a button. */
export async function mouse(type, point, button = 'left') {
  await send('Input.dispatchMouseEvent', {
    type,
    ...onScreen(point),
    button,
    clickCount: 1,
  });
  await observed();
}

/** Presses a button of the mouse, and releases it there or somewhere else. */
export async function mouseStroke(from, to = from, button = 'left') {
  await mouse('mousePressed', from, button);
  if (to !== from) await mouse('mouseMoved', to, button);
  await mouse('mouseReleased', to, button);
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
