import * as engine from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { act, play, someMoves, tally } from './play.js';

const { createGameStore, createTimeline, integer, resumeReplay, verifyReplay } = engine;

/** A later release: a new action before the old ones, and a new option that its preset turns on. */
const later = {
  ...tally,
  actions: { dash: 'held', duck: 'held', jump: 'queued', fire: 'held' },
  options: { ...tally.options, bonus: integer(0, 0, 9) },
  presets: { generous: { bonus: 5 }, plain: {} },
  step(state, context) {
    tally.step(state, context);
    state.scores[0] += context.options.bonus;
  },
};

const { replay, last } = play(tally, { seed: 7 }, someMoves(100));
const { scores } = last.status;

test('an old replay plays as it did', () => {
  const frame = createTimeline(replay, { game: later }).frameAt(100);
  expect(frame.status.scores).toEqual(scores);
  expect(frame.game).toBe(later);
});

test('it verifies under the old rules, and not under the new', () => {
  const under = (preset) => verifyReplay(replay, { game: later, options: { preset, seed: 7 } });
  expect(under('plain')).toMatchObject({ ok: true, scores });
  expect(under('generous').reason).toMatch(/option bonus must be 5, but is 0/);
});

test('it resumes, and is recorded on with the new actions', () => {
  const store = createGameStore(later);
  resumeReplay(store, replay);
  expect(store.getState().frame.status.scores).toEqual(scores);
  for (const move of someMoves(50)) act(store, move);
  expect(
    verifyReplay(store.getReplay(), { game: later, options: { preset: 'plain', seed: 7 } }),
  ).toMatchObject({ ok: true, ticks: 150, scores: store.getState().frame.status.scores });
});

test('a replay that uses a later option is refused by name', () => {
  const newer = play(later, { seed: 7 }, []).replay;
  expect(() => createTimeline(newer, { game: tally })).toThrow(/Option bonus/);
});
