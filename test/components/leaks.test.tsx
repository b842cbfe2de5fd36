import { DoodleGame, PlaneGame, SnakeGame } from 'grid-arcade';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { expect, test, vi } from 'vitest';
import { heapSize } from './setup/devTools.js';
import { idle } from './setup/games.js';
import { addToPage, settle } from './setup/mount.js';
import { freezeTime } from './setup/time.js';

/** Runs `note` before each call of a method. A spy would keep every argument alive. */
function watch(object, method, note) {
  const original = object[method];
  vi.spyOn(object, method);
  object[method] = function (...args) {
    note(this, ...args);
    return original.apply(this, args);
  };
}

/** Counts the observers at work, and the listeners on all that outlives a game. */
function countAttachments() {
  const counts = { listeners: 0, observers: 0 };
  const lasts = (target) => !(target instanceof Element);
  watch(EventTarget.prototype, 'addEventListener', (on) => lasts(on) && counts.listeners++);
  watch(EventTarget.prototype, 'removeEventListener', (on) => lasts(on) && counts.listeners--);
  for (const { prototype } of [IntersectionObserver, ResizeObserver, MutationObserver]) {
    watch(prototype, 'observe', () => counts.observers++);
    watch(prototype, 'disconnect', () => counts.observers--);
  }
  return counts;
}

/** Yields to React's scheduler, without a timer's delay. */
const yieldToReact = () => scheduler.postTask(() => {}, { priority: 'background' });

test('500 mounts and unmounts leave listeners, timers, observers and the heap as they were', async () => {
  freezeTime();
  const container = addToPage('<div style="display: grid; grid: auto / repeat(4, 200px)"></div>');
  const root = createRoot(container);
  const stores = [];

  function AnyGame({ index }) {
    const Component = [SnakeGame, PlaneGame, DoodleGame][index % 3];
    const props = index % 2 ? { autoStart: true, renderer: 'dom' } : { attract: idle };
    const controls = { scope: 'page', pad: index === 1 };
    const ref = (handle) => void (handle && stores.push(new WeakRef(handle.getState)));
    return <Component {...props} {...{ controls, ref }} sound />;
  }

  async function mountAndUnmountTen() {
    const games = Array.from({ length: 10 }, (_, index) => <AnyGame key={index} index={index} />);
    flushSync(() => root.render(games));
    while (container.querySelectorAll('.ga-board').length < 10) await yieldToReact();
    vi.advanceTimersByTime(20);
    flushSync(() => root.render(null));
  }

  // The first rounds download code and fill the engine's caches.
  for (let round = 0; round < 3; round++) await mountAndUnmountTen();
  const counts = countAttachments();
  const before = await heapSize();
  for (let round = 0; round < 50; round++) await mountAndUnmountTen();
  await settle(100);

  expect({ ...counts, timers: vi.getTimerCount() }).toEqual({
    listeners: 0,
    observers: 0,
    timers: 0,
  });
  const growth = (await heapSize()) - before;
  expect(stores.filter((store) => store.deref())).toEqual([]);
  // The engine compiles more code as it runs, which takes a third of this.
  expect(growth).toBeLessThan(1.5e6);
  root.unmount();
}, 240_000);
