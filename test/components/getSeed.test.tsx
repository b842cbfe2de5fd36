import { SnakeGame } from 'grid-arcade';
import { StrictMode } from 'react';
import { beforeEach, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { doomed } from './setup/games.js';
import { mount, play, settle } from './setup/mount.js';
import { freezeTime, wait } from './setup/time.js';

/** The requests that the game has made, for a test to answer. */
let requests;
const getSeed = () => {
  requests.push(Promise.withResolvers());
  return requests.at(-1).promise;
};
const answer = (index, seed) => (requests[index].resolve(seed), settle());

beforeEach(() => {
  freezeTime();
  requests = [];
});

test('each game asks once, shows that it waits, and plays the answer', async () => {
  const onGameOver = vi.fn();
  const game = await play(SnakeGame, { level: doomed.level, getSeed, onGameOver });
  await userEvent.keyboard('  {Enter}');
  expect([requests.length, game.phase()]).toEqual([1, 'ready']);
  expect(game.find('.ga-title').textContent).toBe('Loading…');
  await answer(0, 'first');
  await wait(2000);
  await wait(1000);
  await userEvent.keyboard(' ');
  await answer(1, 'second');
  await userEvent.keyboard('{ArrowRight}');
  await wait(2000);
  expect(onGameOver.mock.calls.map(([{ replay }]) => replay.seed)).toEqual(['first', 'second']);
});

test.each([
  ['a rejection', (request) => request.reject(new Error('offline')), /offline/],
  ['no seed', (request) => request.resolve(), /seed must be an integer or a string/],
  ['a whole response', (request) => request.resolve({ seed: 1 }), /but is an object/],
])('%s is shown, spoken and reported, and can be tried again', async (_, fail, message) => {
  const onError = vi.fn();
  const game = await play(SnakeGame, { getSeed, onError });
  fail(requests[0]);
  await settle();
  expect(game.find('.ga-title').textContent).toBe('Could not start');
  expect(game.find('[role=status]').textContent).toBe('Could not start');
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([
    expect.stringMatching(message),
  ]);
  await userEvent.click(await game.button('Try again'));
  await answer(1, 5);
  expect([game.phase(), game.frame().seed]).toEqual(['playing', 5]);
});

test('a slow request can be made again, and only the last answer counts', async () => {
  const game = await play(SnakeGame, { getSeed, screens: { ready: null } });
  (await game.button('Try again')).click();
  await answer(0, 'late');
  expect(game.phase()).toBe('ready');
  await answer(1, 'fresh');
  expect([game.phase(), game.frame().seed]).toEqual(['playing', 'fresh']);
});

test.each([
  ['a reset', (game) => game.ref.current.reset()],
  ['new rules', (game) => game.update({ columns: 9 })],
  ['unmount', (game) => game.unmount()],
])('an answer after %s starts nothing', async (_, leave) => {
  const onStart = vi.fn();
  leave(await play(SnakeGame, { getSeed, onStart }));
  await answer(0, 5);
  expect([onStart.mock.calls, vi.getTimerCount()]).toEqual([[], 0]);
});

test('autoStart under StrictMode asks once', async () => {
  const game = await mount(SnakeGame, { getSeed, autoStart: true }, { wrapper: StrictMode });
  await answer(0, 5);
  expect([requests.length, game.phase(), game.frame().seed]).toEqual([1, 'playing', 5]);
});
