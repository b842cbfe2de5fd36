import { cleanup, render } from '@testing-library/react';
import 'grid-arcade/styles.css';
import { createRef, Fragment } from 'react';
import { afterEach, beforeEach, expect, onTestFinished, vi } from 'vitest';
import { setHidden } from './tab.js';

const realTimeout = setTimeout;

/** Lets React commit and pending promises settle, under fake time too. */
export const settle = (ms = 10) => new Promise((resolve) => realTimeout(resolve, ms));

/** Waits in real time until `read` gives something truthy. Unlike `expect.poll`, it moves no fake timer. */
export async function until(read) {
  for (let tries = 0; tries < 1500; tries++) {
    const value = read();
    if (value) return value;
    await settle();
  }
  throw new Error(`Never true: ${read}`);
}

/** Waits until observers have seen the present layout. */
export async function observed() {
  const observer = await new Promise((resolve) => {
    new IntersectionObserver((_, self) => resolve(self)).observe(document.body);
  });
  observer.disconnect();
  await settle();
}

/** Adds markup to the page for one test, and returns its first element. */
export function addToPage(html, parent = document.body) {
  parent.insertAdjacentHTML('beforeend', html);
  const element = parent.lastElementChild;
  onTestFinished(() => element.remove());
  return element;
}

/** A mounted game, as a test reads it. `update` changes props, and keeps the others. */
export function renderGame(Component, props = {}, { wrapper = Fragment, container } = {}) {
  const ref = createRef();
  const view = render(<Component {...props} ref={ref} />, { wrapper, container });
  const find = (selector) => view.container.querySelector(selector);
  const frame = () => ref.current.getState().frame;
  return {
    ref,
    find,
    frame,
    unmount: view.unmount,
    get root() {
      return find('[data-game]');
    },
    phase: () => ref.current.getState().phase,
    tick: () => frame().tick,
    text: () => view.container.innerText,
    update: (more) => view.rerender(<Component {...(props = { ...props, ...more })} ref={ref} />),
    step(ticks = 1) {
      while (ticks--) ref.current.step();
    },
    /** Waits for a button by its name. */
    button: (name) =>
      until(() =>
        [...view.container.querySelectorAll('button')].find(
          (button) => (button.ariaLabel ?? button.textContent) === name,
        ),
      ),
  };
}

/** Renders a game, 300 pixels wide unless told otherwise, and waits until it has its board. */
export async function mount(Component, props = {}, options = {}) {
  const game = renderGame(Component, { style: { width: 300 }, ...props }, options);
  await until(() => game.find('.ga-board'));
  await observed();
  return game;
}

/** Mounts a game, gives it the keyboard and starts it. */
export async function play(Component, props = {}, options = {}) {
  const game = await mount(Component, props, options);
  game.ref.current.focus();
  game.ref.current.start();
  await settle();
  return game;
}

const downloads = [];
new PerformanceObserver((list) => downloads.push(...list.getEntries())).observe({
  type: 'resource',
});

/** Whether a chunk of the kit has been downloaded since the test file began to run. */
export const downloaded = (path) => downloads.some(({ name }) => name.includes(path));

/** Waits until a chunk that a game has asked for is there and has run. */
export async function untilLoaded(path) {
  const { name } = await until(() => downloads.find(({ name }) => name.includes(path)));
  await import(/* @vite-ignore */ name);
}

beforeEach(() => void vi.spyOn(console, 'error'));

// A test that expects something on the console clears it.
afterEach(() => {
  cleanup();
  const errors = console.error.mock.calls;
  vi.unstubAllGlobals();
  vi.useRealTimers();
  vi.restoreAllMocks();
  setHidden(false);
  scrollTo(0, 0);
  expect(errors).toEqual([]);
});
