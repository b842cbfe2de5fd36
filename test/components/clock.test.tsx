import { DoodleGame, PlaneGame, SnakeGame } from 'grid-arcade';
import { Profiler } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { doomed, endless, idle } from './setup/games.js';
import { addToPage, mount, observed, play, settle } from './setup/mount.js';
import { setHidden } from './setup/tab.js';
import { countDown, freezeTime, wait } from './setup/time.js';

describe.each([30, 60, 144])('at %i frames a second', (rate) => {
  test.each([125, 50, 20, 1000 / 60, 5])('ten seconds hold the ticks of %f ms', async (tickMs) => {
    freezeTime(rate);
    const game = await play(SnakeGame, { ...endless, tickMs, smooth: false });
    await wait(10_000);
    // A frame is the finest that time can be cut.
    const ticksAFrame = Math.max(1, 1000 / 60 / tickMs);
    expect(Math.abs(game.tick() - 10_000 / tickMs)).toBeLessThanOrEqual(ticksAFrame + 0.001);
  });
});

test('a game of 60 ticks a second gets exactly one on each of 60 frames', async () => {
  freezeTime(60);
  const times = [];
  const game = await play(SnakeGame, { ...endless, tickMs: 1000 / 60 });
  game.ref.current.subscribe(() => times.push(performance.now()));
  await wait(2000);
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  expect(new Set(gaps)).toEqual(new Set([16, 17]));
});

test('speed multiplies the pace, from 0.1, in mid-game', async () => {
  freezeTime();
  const game = await play(SnakeGame, { ...endless, tickMs: 100, speed: 0.1 });
  await wait(2000);
  expect(game.tick()).toBe(2);
  game.update({ speed: 2 });
  await wait(2000);
  expect(game.tick()).toBe(2 + 1 + 20);
});

describe('after a stall', () => {
  /** Lets time pass with no timer firing, as a busy page does. */
  function stall(ms) {
    const now = performance.now.bind(performance);
    vi.spyOn(performance, 'now').mockImplementation(() => now() + ms);
  }

  test.each([125, 1000 / 60])('of seconds, a game of %f ms plays one tick', async (tickMs) => {
    freezeTime();
    const game = await play(SnakeGame, { ...endless, tickMs });
    stall(5000);
    vi.advanceTimersToNextTimer();
    expect(game.tick()).toBe(1);
  });

  test('of a few frames, it catches up and loses no event', async () => {
    freezeTime();
    const onEvent = vi.fn();
    const game = await play(SnakeGame, { level: 'oo@***....\n..........', tickMs: 16, onEvent });
    stall(50);
    vi.advanceTimersToNextTimer();
    expect(game.tick()).toBeGreaterThanOrEqual(3);
    expect(game.tick()).toBeLessThanOrEqual(5);
    expect(onEvent.mock.calls.slice(0, 3).map(([{ type }]) => type)).toEqual(['eat', 'eat', 'eat']);
  });
});

describe.each([125, 10])('a game of %i ms schedules nothing', (tickMs) => {
  test('while ready, paused or over, or after unmount', async () => {
    freezeTime();
    const game = await mount(SnakeGame, { ...doomed, tickMs });
    const { start, pause, resume, restart } = game.ref.current;
    const scheduled = async (act) => (await act(), await settle(), vi.getTimerCount());
    expect(vi.getTimerCount()).toBe(0);
    expect(await scheduled(start)).toBe(1);
    expect(await scheduled(pause)).toBe(0);
    expect(await scheduled(resume)).toBe(1);
    expect(await scheduled(pause)).toBe(0);
    await scheduled(restart);
    await wait(300);
    // The crash is shown, and the score counts up.
    await wait(1000);
    expect(await scheduled(() => wait(1000))).toBe(0);
    expect(game.phase()).toBe('over');
    await scheduled(restart);
    expect(await scheduled(game.unmount)).toBe(0);
  });

  test('off screen or in a hidden tab, though a pilot plays', async () => {
    freezeTime();
    await play(SnakeGame, { ...endless, tickMs, pilots: [idle] });
    addToPage('<div style="height: 5000px"></div>');
    scrollTo(0, 2000);
    await observed();
    expect(vi.getTimerCount()).toBe(0);
    scrollTo(0, 0);
    await observed();
    expect(vi.getTimerCount()).toBe(1);
    setHidden(true);
    expect(vi.getTimerCount()).toBe(0);
  });
});

test('a countdown of three comes before the first tick after a pause', async () => {
  freezeTime();
  const game = await play(SnakeGame, endless);
  game.ref.current.pause();
  game.ref.current.resume();
  await settle();
  expect(game.find('.ga-countdown').textContent).toBe('3');
  await countDown();
  expect([game.find('.ga-countdown'), game.tick()]).toEqual([null, 0]);
  await wait(125);
  expect(game.tick()).toBe(1);
});

describe.each(['canvas', 'dom'])('on the %s board', (renderer) => {
  test.each([
    ['snake', SnakeGame, endless],
    ['classic plane', PlaneGame, { preset: 'console' }],
    ['arcade plane', PlaneGame, { seed: 1 }],
    ['doodle', DoodleGame, {}],
  ])('React commits nothing over 100 ticks of the %s', async (_, Component, rules) => {
    freezeTime();
    const onRender = vi.fn();
    const wrapper = (props) => <Profiler id="game" onRender={onRender} {...props} />;
    const game = await play(Component, { ...rules, renderer }, { wrapper });
    await wait(game.frame().status.tickMs * 3);
    const first = game.tick();
    expect(onRender).toHaveBeenCalled();
    onRender.mockClear();
    while (game.tick() < first + 100) await wait(game.frame().status.tickMs * 25);
    expect(onRender).not.toHaveBeenCalled();
  });
});
