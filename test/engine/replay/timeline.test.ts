import { createGameStore, createTimeline, resumeReplay } from 'grid-arcade/engine';
import { expect, test, vi } from 'vitest';
import { play, someMoves, tally } from './play.js';

const { replay } = play(tally, { seed: 7, lastTick: 100 }, someMoves(100));

test('ticks outside the replay give its ends', () => {
  const { frameAt, timeAt, ticks } = createTimeline(replay, { game: tally });
  expect([-5, 2.7, 101, Infinity].map((tick) => frameAt(tick).tick)).toEqual([0, 2, 100, 100]);
  expect([0, 10, ticks].map(timeAt)).toEqual([0, 100, 550]);
  expect(() => frameAt(NaN)).toThrow(/A tick must be a number/);
});

test('in a long replay, a seek plays about a thousandth of it, and the next frame one tick', () => {
  let steps = 0;
  const game = { ...tally, step: (...given) => (steps++, tally.step(...given)) };
  const { frameAt } = createTimeline({ ...replay, options: {}, ticks: 100_000 }, { game });
  const cost = (tick) => ((steps = 0), frameAt(tick), steps);
  for (const tick of [99_999, 5, 70_399, 70_398, 31_250]) expect(cost(tick)).toBeLessThan(128);
  expect(cost(31_251)).toBe(1);
});

test('a board that the replay chooses is limited before it is made', () => {
  const game = { ...tally, init: vi.fn(tally.init) };
  const huge = { ...replay, options: { columns: 1000, rows: 1000 } };
  expect(() => createTimeline(huge, { game })).toThrow(/at most 250000 \(maxCells\)/);
  expect(game.init).not.toHaveBeenCalled();
  expect(createTimeline(huge, { game, maxCells: 1e6 }).ticks).toBe(100);
});

test('options that flood the board with sprites are refused', () => {
  const sprites = ({ tick }) => Array(tick * 100).fill({ id: 0, tile: 'mark', x: 0, y: 0 });
  const game = { ...tally, sprites };
  expect(() => createTimeline(replay, { game })).toThrow(/at most 2000 \(maxSprites\)/);
  expect(() => resumeReplay(createGameStore(game), replay)).toThrow(/maxSprites/);
  expect(createTimeline(replay, { game, maxSprites: 10_000 }).ticks).toBe(100);
});

test('a resumed game is paused, or over if it was finished', () => {
  const store = createGameStore(tally);
  resumeReplay(store, play(tally, { seed: 7 }, someMoves(5)).replay);
  expect(store.getState().phase).toBe('paused');
  resumeReplay(store, replay);
  expect(store.getState().phase).toBe('over');
});

test('a bad replay leaves the store as it is', () => {
  const store = createGameStore(tally);
  const before = store.getState();
  expect(() => resumeReplay(store, { ...replay, ticks: 101 })).toThrow(/after the end/);
  expect(store.getState()).toBe(before);
});
