import { renderHook } from '@testing-library/react';
import { useGameLoop } from 'grid-arcade';
import { expect, test, vi } from 'vitest';
import { hit, logOf, playing, probe } from '../engine/core/probe.js';
import { freezeTime, wait } from './setup/time.js';

/** Asks for a tick 700 ms after each hop. */
const puzzle = probe({ turns: true, undo: true }, (log) => ({
  tickMs: log.at(-1) === 'hop' ? 700 : undefined,
}));

function run(game) {
  freezeTime();
  const store = playing(game);
  const { rerender } = renderHook((options) => useGameLoop(store, options), { initialProps: {} });
  return { store, rerender };
}

test('a game with turns sets no timer while it rests, before and after a move', () => {
  const { store } = run(puzzle);
  expect(vi.getTimerCount()).toBe(0);
  hit(store, 'duck');
  expect([logOf(store), vi.getTimerCount()]).toEqual([['duck'], 0]);
});

test('a delay counts from the last move that asked for it, and brings one tick', async () => {
  const { store } = run(puzzle);
  hit(store, 'hop');
  await wait(500);
  hit(store, 'hop');
  await wait(690);
  expect(logOf(store)).toEqual(['hop', 'hop']);
  await wait(20);
  expect([logOf(store), vi.getTimerCount()]).toEqual([['hop', 'hop', ''], 0]);
});

test('undo calls off the tick that a move asked for', () => {
  const { store } = run(puzzle);
  hit(store, 'hop');
  expect(vi.getTimerCount()).toBe(1);
  store.undo();
  expect(vi.getTimerCount()).toBe(0);
});

test('a pilot moves once every tickMs, for as long as it has the seat', async () => {
  const { store, rerender } = run(puzzle);
  rerender({ pilots: [() => ({ pressed: ['duck'] })] });
  await wait(1050);
  rerender({});
  expect([logOf(store).length, vi.getTimerCount()]).toEqual([10, 0]);
});
