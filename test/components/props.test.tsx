import { neonTheme, PlaneGame, SnakeGame, outlineTheme } from 'grid-arcade';
import { snake, verifyReplay } from 'grid-arcade/engine';
import { StrictMode, useState } from 'react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { doomed, endless, headingOf, hungry, idle } from './setup/games.js';
import { mount, observed, play, renderGame, settle } from './setup/mount.js';
import { countDown, freezeTime, wait } from './setup/time.js';

beforeEach(() => freezeTime());

describe('rule props', () => {
  test('are compared by value', async () => {
    const waves = () => structuredClone(game.frame().options.waves);
    const game = await play(PlaneGame, { preset: 'console' });
    game.update({ waves: waves() });
    game.step(3);
    game.update({ waves: waves(), columns: undefined });
    expect(game.tick()).toBe(3);
  });

  test('start a new game when they change, and when they go back to undefined', async () => {
    const game = await play(SnakeGame);
    game.step(3);
    game.update({ columns: 9 });
    expect([game.phase(), game.tick(), game.frame().grid.columns]).toEqual(['ready', 0, 9]);
    game.update({ columns: undefined });
    expect(game.frame().grid.columns).toBe(20);
  });

  test('a seed repeats, and without one each game draws its own', async () => {
    const game = await mount(SnakeGame);
    const next = () => (game.ref.current.restart(), game.frame().seed);
    expect(new Set([0, game.frame().seed, next(), next()]).size).toBe(4);
    game.update({ seed: 7 });
    expect([game.frame().seed, next(), next()]).toEqual([7, 7, 7]);
  });
});

test('live props never restart or pause the game', async () => {
  const game = await play(SnakeGame, endless);
  const changes = {
    renderer: 'dom',
    theme: neonTheme,
    cellSize: 12,
    speed: 2,
    smooth: false,
    controls: { pad: true },
    pilots: [idle],
    attract: idle,
    sound: true,
    labels: { title: 'Eel' },
    screens: { over: null },
    paused: false,
    onScore() {},
    className: 'wide',
  };
  game.step(3);
  for (const [name, value] of Object.entries(changes)) {
    for (const given of [value, undefined]) {
      game.update({ [name]: given });
      await settle();
      expect([name, game.phase(), game.tick()]).toEqual([name, 'playing', 3]);
    }
  }
});

test('a theme that brings other art does not pause the game', async () => {
  const game = await play(PlaneGame, { seed: 1 });
  game.step(3);
  for (const theme of [outlineTheme, neonTheme, undefined]) {
    game.update({ theme });
    expect(game.find('.ga-board')).not.toBeNull();
    await observed();
    expect([game.phase(), game.tick()]).toEqual(['playing', 3]);
  }
});

test('the usual attributes reach the root', async () => {
  const attributes = { id: 'game', className: 'wide', 'aria-label': 'Eel', 'data-slot': 'hero' };
  const { root, update } = await mount(SnakeGame, attributes);
  expect(root.matches('#game.ga.wide[aria-label=Eel][data-slot=hero][data-game=snake]')).toBe(true);
  update({ hidden: true });
  expect(root.checkVisibility()).toBe(false);
});

describe.each([
  ['plainly', undefined],
  ['under StrictMode', StrictMode],
])('callbacks, %s,', (_, wrapper) => {
  test('come once each, in order', async () => {
    const log = [];
    const props = {
      onStart: () => log.push('start'),
      onEvent: ({ type }) => log.push(type),
      onScore: (scores) => log.push(scores),
      onGameOver: ({ outcome, scores, replay }) =>
        log.push(outcome, scores, verifyReplay(replay, { game: snake, options: doomed }).scores),
    };
    const game = await play(SnakeGame, { ...doomed, ...props }, { wrapper });
    expect(game.root.querySelectorAll('canvas.ga-cells')).toHaveLength(1);
    await wait(125);
    expect(log).toEqual(['start', 'eat', [1]]);
    await wait(1000);
    expect(log.slice(3)).toEqual(['die', 'lost', [1], [1]]);
  });

  test('tell of one start for each game of autoStart, which takes no focus', async () => {
    const onStart = vi.fn();
    const game = await mount(SnakeGame, { autoStart: true, onStart }, { wrapper });
    expect([game.phase(), onStart.mock.calls.length]).toEqual(['playing', 1]);
    game.update({ columns: 9 });
    expect([game.phase(), onStart.mock.calls.length]).toEqual(['playing', 2]);
    expect(document.activeElement).toBe(document.body);
  });
});

test('a parent that sets state in onScore gets its latest callback called', async () => {
  const seen = [];
  function Parent({ ref }) {
    const [meals, setMeals] = useState(0);
    const onScore = () => (seen.push(meals), setMeals(meals + 1));
    const inline = { theme: { colors: { food: 'red' } }, controls: { keys: { up: ['KeyI'] } } };
    return <SnakeGame level={'oo@***..\n........'} seed={1} {...inline} {...{ onScore, ref }} />;
  }
  const game = await play(Parent);
  for (let ticks = 0; ticks < 3; ticks++) await wait(125);
  expect([seen, game.phase(), game.tick()]).toEqual([[0, 1, 2], 'playing', 3]);
});

test('onGameOver may restart the game, which then runs at its normal pace', async () => {
  const onGameOver = vi.fn(() => game.ref.current.restart());
  const game = await play(SnakeGame, { ...doomed, smooth: false, onGameOver });
  await wait(125 * 7);
  expect(onGameOver.mock.calls.map(([{ scores }]) => scores)).toEqual([[1], [1], [1]]);
  expect([game.root.dataset.phase, game.tick(), vi.getTimerCount()]).toEqual(['playing', 1, 1]);
});

test('onGameOver gets its result although onEvent has restarted the game', async () => {
  const onGameOver = vi.fn();
  const onEvent = ({ type }) => type === 'die' && game.ref.current.restart();
  const game = await play(SnakeGame, { ...doomed, onEvent, onGameOver });
  await wait(250);
  const [[{ replay }]] = onGameOver.mock.calls;
  expect(verifyReplay(replay, { game: snake, options: doomed })).toMatchObject({ ticks: 2 });
});

test.each(['pause', 'unmount'])('onScore may %s the game', async (verb) => {
  const onScore = () => (verb === 'pause' ? handle.pause() : game.unmount());
  const game = await play(SnakeGame, { ...hungry, onScore });
  const handle = game.ref.current;
  await wait(1000);
  expect([handle.getState().frame.tick, vi.getTimerCount()]).toEqual([1, 0]);
});

test('a controlled `paused` turns pauses into requests', async () => {
  const onPausedChange = vi.fn();
  const game = await play(SnakeGame, { ...endless, paused: false, onPausedChange });
  await userEvent.keyboard('p');
  expect([game.phase(), onPausedChange.mock.calls]).toEqual(['playing', [[true]]]);
  game.update({ paused: true });
  await userEvent.click(await game.button('Resume'));
  expect([game.phase(), onPausedChange.mock.calls]).toEqual(['paused', [[true], [false]]]);
  game.ref.current.restart();
  await settle();
  await wait(1000);
  expect([game.phase(), game.tick()]).toEqual(['paused', 0]);
  game.update({ paused: false });
  await countDown();
  await wait(125);
  expect(game.tick()).toBe(1);
});

test('the ref works from the first commit', async () => {
  const onStart = vi.fn();
  const game = renderGame(SnakeGame, { onStart });
  const { start, press, step, focus, getReplay } = game.ref.current;
  focus();
  start();
  press('up');
  step();
  await game.button('Pause');
  await observed();
  expect([game.phase(), headingOf(game), getReplay().ticks]).toEqual(['playing', 'up', 1]);
  expect(document.activeElement).toBe(game.root);
  expect(onStart).toHaveBeenCalledOnce();
});
