import { defineGame, integer } from 'grid-arcade/engine';
import { afterEach, beforeEach, vi } from 'vitest';
import { createGameSession } from '../../src/session/gameSession.js';
import { sortProps } from '../../src/session/props.js';

const LETTERS = ['a', 'b', 'c', 'd'];

/** Each letter is written down and is a point. A full stop ends the game. */
export const diary = defineGame({
  id: 'diary',
  undo: true,
  actions: { a: 'queued', b: 'queued', c: 'queued', d: 'queued', '.': 'queued' },
  tiles: {},
  options: { columns: integer(9, 2, 50), rows: integer(9, 2, 50), tickMs: integer(100, 1, 999) },
  init: () => ({ text: '' }),
  step: (state, { input }) => void (state.text += input.pressed.join('')),
  status: ({ text }) => ({
    scores: [[...text].filter((letter) => LETTERS.includes(letter)).length],
    outcome: text.endsWith('.') ? 'lost' : undefined,
  }),
});

// With `Date` held still, a restore is one slice of work however busy the machine is.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => void vi.useRealTimers());

/** Lets time pass, and with it downloads and the answers of storage. */
export async function wait(ms = 0) {
  await vi.advanceTimersByTimeAsync(ms);
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(0);
}

/** A storage. With `delay`, which gives milliseconds, it is async. While it `fails`, it throws. */
export function createDisk({ delay = undefined, fails = undefined } = {}) {
  const values = new Map();
  const disk = { values, delay, fails, reads: 0, writes: 0 };
  const method =
    (name, run) =>
    (...given) => {
      function answer() {
        if (disk.fails?.(name)) throw new Error('No room.');
        disk[name === 'getItem' ? 'reads' : 'writes']++;
        return run(...given);
      }
      if (!disk.delay) return answer();
      return new Promise((resolve) => setTimeout(resolve, disk.delay())).then(answer);
    };
  return Object.assign(disk, {
    /** A new object each time, as an inline prop is. */
    storage: () => ({
      getItem: method('getItem', (key) => values.get(key) ?? null),
      setItem: method('setItem', (key, value) => values.set(key, value)),
      removeItem: method('removeItem', (key) => values.delete(key)),
    }),
    keyOf: (name) => [...values.keys()].find((key) => key.endsWith(`:${name}`)),
  });
}

/** A browser whose tabs share a `localStorage` and locks. */
export function createBrowser(disk = createDisk()) {
  const turns = new Map();

  function openTab(given = {}) {
    const { game = diary, ...first } = { storageKey: 'site', autoSave: true, ...given };
    let props = first;
    let isAlive = true;
    const leaving = new Set();
    const page = {
      storage: () => (isAlive ? disk.storage() : createDisk().storage()),
      onLeave: (listener) => (leaving.add(listener), () => leaving.delete(listener)),
      onStored: () => () => {},
      inTurn: (key, job) => turns.set(key, Promise.resolve(turns.get(key)).then(job)),
    };
    const session = createGameSession(game, sortProps(game, props));
    session.update(sortProps(game, props));
    let unmount = session.open(page);
    const tab = {
      ...session.verbs,
      session,
      screen: session.screen.getState,
      frame: () => session.store.getState().frame,
      text: () => tab.frame().state.text,
      play(text) {
        tab.start();
        tab.resume();
        for (const letter of text) {
          tab.press(letter);
          tab.step();
        }
      },
      update: (changes) => session.update(sortProps(game, (props = { ...props, ...changes }))),
      hide: () => leaving.forEach((listener) => listener()),
      unmount: () => unmount(),
      /** As StrictMode, Activity and Suspense do. */
      reopen() {
        unmount();
        unmount = session.open(page);
      },
      /** The tab is gone at once: nothing that it does from now on reaches `localStorage`. */
      kill() {
        isAlive = false;
        unmount();
      },
      close() {
        tab.hide();
        tab.kill();
      },
    };
    return tab;
  }

  /** Opens a tab, and waits until it has read its storage. */
  async function visit(props = {}, ms = 0) {
    const tab = openTab(props);
    await wait(ms);
    return tab;
  }

  return { disk, openTab, visit };
}
