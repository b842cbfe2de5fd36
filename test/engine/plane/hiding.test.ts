import { createGameStore, plane, resumeReplay, start, verifyReplay } from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';
import { frames, run } from './play.js';

const HALF_A_MINUTE = 1800;
const CORNER = { held: ['up', 'left'] };

const isHit = (options, input) =>
  [...frames(start(plane, { ...options, lives: 1 }), HALF_A_MINUTE, input)].at(-1).state.lives < 1;

test.each([
  ['the top left corner', CORNER],
  ['the top right corner', { target: { x: 2099, y: 0 } }],
  ['the bottom left corner', { held: ['down', 'left'] }],
  ['the side', { target: { x: 0, y: 1500 } }],
  ['the middle', { target: { x: 1050, y: 1700 } }],
  ['the start', { held: ['fire'] }],
])('%s is no safe spot', (_, input) => {
  expect([1, 2, 3].map((seed) => isHit({ seed }, input))).toEqual([true, true, true]);
});

describe('a game from before there were snipers', () => {
  const store = createGameStore(plane, { seed: 1, snipers: false });
  store.start();
  for (let tick = 0; tick < 900; tick++) store.step([() => ({ target: { x: 0, y: 0 } })]);
  const old = store.getReplay();
  delete old.options.snipers;
  const { scores } = store.getState().frame.status;

  test('goes on, and verifies, by the rules that it began under', () => {
    const resumed = createGameStore(plane);
    resumeReplay(resumed, old);
    expect(resumed.getState().frame.state).toEqual(store.getState().frame.state);
    const { frame } = resumed.getState();
    expect(run(frame, 600).state.lives).toBe(frame.state.lives);
    for (const replay of [old, resumed.getReplay()]) {
      const verdict = verifyReplay(replay, { game: plane, options: { seed: 1 } });
      expect(verdict).toMatchObject({ ok: true, scores, ticks: 900 });
    }
  });

  test('is refused by a server that asks for snipers', () => {
    const { reason } = verifyReplay(old, { game: plane, options: { seed: 1, snipers: true } });
    expect(reason).toMatch(/option snipers/);
  });
});
