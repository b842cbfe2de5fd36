import * as engine from 'grid-arcade/engine';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { openReplay, playThrough } from '../../../src/engine/replay/open.js';
import { resumeInSteps } from '../../../src/engine/replay/resume.js';
import { workFor } from '../../../src/engine/replay/work.js';
import { play, someMoves, tally } from './play.js';

const { createGameStore, createTimeline, resumeReplay, snake, toShareCode, verifyReplay } = engine;

const options = { seed: 7 };
const lasting = (ticks) => ({ ...play(tally, options, []).replay, ticks });

/** Each way to play a replay through. All of them throw what they refuse. */
const DOORS = Object.entries({
  createTimeline: (replay, game, limits) => createTimeline(replay, { game, ...limits }),
  resumeReplay: (replay, game, limits) => resumeReplay(createGameStore(game), replay, limits),
  verifyReplay(replay, game, limits) {
    const { reason } = verifyReplay(replay, { game, options, ...limits });
    if (reason) throw new Error(reason);
  },
});

describe('by a clock that only the ticks move', () => {
  beforeEach(() => vi.useFakeTimers({ now: 0 }));
  afterEach(() => vi.useRealTimers());

  /** A game whose ticks each take as many milliseconds as `cost` says. */
  const costing = (cost) => ({
    ...tally,
    step(state, context) {
      vi.advanceTimersByTime(cost(context.tick));
      tally.step(state, context);
    },
  });

  describe.each(DOORS)('%s', (_, open) => {
    test('refuses, within half a second, a replay that would take minutes', () => {
      const game = costing(() => 3);
      expect(() => open(lasting(500_000), game)).toThrow(/about 14\d{5} ms.*10000 \(maxMs\)/);
      expect(Date.now()).toBeLessThan(500);
    });

    test('stops at the limit when the dear ticks come late', () => {
      const game = costing((tick) => (tick > 2000 ? 100 : 0));
      expect(() => open(lasting(2500), game)).toThrow(/maxMs/);
      expect(Date.now()).toBeLessThan(10_000);
    });

    test('plays dear ticks that fit the limit, which can be set', () => {
      const game = costing(() => 30);
      expect(() => open(lasting(300), game)).not.toThrow();
      expect(() => open(lasting(300), game, { maxMs: 5000 })).toThrow(/maxMs/);
      expect(() => open(lasting(600), game, { maxMs: 20_000 })).not.toThrow();
    });

    test('does not blame a replay for a busy machine, which holds it up again and again', () => {
      const game = costing((tick) => (tick % 4 ? 1 : 50));
      expect(() => open(lasting(5000), game)).not.toThrow();
    });

    test('does not blame a replay for an hour that the machine slept', () => {
      const game = costing((tick) => (tick === 5 ? 3_600_000 : 0));
      expect(() => open(lasting(1000), game)).not.toThrow();
    });
  });

  test.each(
    Object.entries({
      playing: (game) => playThrough(openReplay(lasting(200), game, {})),
      resuming: (game) => resumeInSteps(lasting(200), game),
    }),
  )('%s in slices runs over by one tick at most, and the time between is free', (_, begin) => {
    const work = begin(costing(() => 7));
    let step;
    while (!step?.done) {
      const began = Date.now();
      step = workFor(work, 10);
      expect(Date.now() - began).toBeLessThan(10 + 7);
      vi.advanceTimersByTime(1000);
    }
    expect(step.value.frame.tick).toBe(200);
  });
});

test('resuming under stated rules refuses a game that was played by others', () => {
  const { replay, last } = play(tally, { ...options, rows: 9 }, someMoves(20));
  const resume = (rules) => workFor(resumeInSteps(replay, tally, {}, rules), Infinity).value;
  expect(resume(last.options).frame.status).toEqual(last.status);
  expect(() => resume({ ...last.options, rows: 8 })).toThrow(/option rows must be 8, but is 9/);
});

test('a short code of a snake that looks for room on each tick is refused by name', () => {
  const board = { columns: 200, rows: 2, edges: 'wrap', peaceful: true, players: 2, growth: 0 };
  const crowd = { foods: 300, poisons: 1000, clearance: 100, wallEvery: 1 };
  const { replay } = play(snake, { ...board, ...crowd, seed: 1 }, []);
  const code = toShareCode({ ...replay, ticks: 500_000 });
  expect(() => createTimeline(code, { game: snake, maxMs: 1000 })).toThrow(/too much work/);
});
