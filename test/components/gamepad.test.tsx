import { Game, PlaneGame, SnakeGame } from 'grid-arcade';
import { beforeEach, expect, test, vi } from 'vitest';
import { lights } from '../../src/stories/own-games/lights.js';
import { doomed, eventsOf, headingOf, idle, planeOf } from './setup/games.js';
import { addToPage, downloaded, mount, play, settle, until, untilLoaded } from './setup/mount.js';
import { freezeTime, wait } from './setup/time.js';

const [A, BACK, START, UP, DOWN, LEFT] = [0, 8, 9, 12, 13, 14];
/** The clock never comes due, so that a test plays each tick itself. */
const slow = { tickMs: 60_000, seed: 1 };
const nextFrame = () => wait(17);
let pads;

beforeEach(() => {
  freezeTime();
  pads = [null, null, null, null];
  vi.spyOn(navigator, 'getGamepads').mockImplementation(() => pads);
});

async function plugIn(index = 0, axes = [0, 0, 0, 0]) {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = (pads[index] = { index, mapping: 'standard', axes, buttons });
  dispatchEvent(new Event('gamepadconnected'));
  await untilLoaded('/gamepad-');
  await settle(50);
  await nextFrame();
  const set = (button, pressed) => ((buttons[button].pressed = pressed), nextFrame());
  return {
    hold: (button) => set(button, true),
    tap: async (button) => (await set(button, true), set(button, false)),
    lean: (x, y) => ((pad.axes = [x, y, 0, 0]), nextFrame()),
    unplug: () => ((pads[index] = null), nextFrame()),
  };
}

test('without a gamepad nothing polls, and its code is not downloaded', async () => {
  await mount(SnakeGame);
  navigator.getGamepads.mockClear();
  await wait(1000);
  expect(navigator.getGamepads).not.toHaveBeenCalled();
  expect(downloaded('/gamepad-')).toBe(false);
  dispatchEvent(new Event('gamepadconnected'));
  await until(() => downloaded('/gamepad-'));
});

test('a page that may not ask for gamepads still plays', async () => {
  navigator.getGamepads.mockImplementation(() => {
    throw new DOMException('Not allowed', 'SecurityError');
  });
  const game = await play(SnakeGame);
  await wait(125);
  expect(game.tick()).toBe(1);
});

test('A starts, the d-pad steers, and Start pauses and resumes', async () => {
  const game = await mount(SnakeGame, slow);
  const pad = await plugIn();
  await pad.tap(A);
  await pad.tap(UP);
  game.step();
  expect([game.phase(), headingOf(game)]).toEqual(['playing', 'up']);
  await pad.tap(START);
  expect(game.phase()).toBe('paused');
  await pad.tap(START);
  expect(game.phase()).toBe('playing');
});

test('the stick has a dead zone, and gives a snake its stronger direction alone', async () => {
  const game = await play(SnakeGame, slow);
  const pad = await plugIn();
  await pad.lean(0.1, -0.3);
  game.step();
  expect(headingOf(game)).toBe('right');
  await pad.lean(-0.6, 0.8);
  game.step(2);
  expect(headingOf(game)).toBe('down');
});

test('the plane flies diagonally and fires, and unplugging lets go and ends the polling', async () => {
  const game = await play(PlaneGame, { ...slow, preset: 'console' });
  const pad = await plugIn();
  await pad.lean(-0.7, 0.7);
  await pad.hold(A);
  game.step();
  expect([planeOf(game), eventsOf(game)]).toMatchObject([{ x: 1400, y: 1100 }, ['fire']]);
  await pad.unplug();
  game.step(6);
  expect(planeOf(game)).toMatchObject({ x: 1400, y: 1100 });
  game.ref.current.pause();
  expect(vi.getTimerCount()).toBe(0);
});

test('each player keeps a gamepad while the other is unplugged and plugged in', async () => {
  const game = await play(SnakeGame, { ...slow, players: 2 });
  const [first, second] = [await plugIn(0), await plugIn(1)];
  await first.unplug();
  await second.tap(DOWN);
  await (await plugIn(2)).tap(UP);
  game.step();
  expect([headingOf(game, 0), headingOf(game, 1)]).toEqual(['up', 'down']);
});

test('a press that was meant for the game does not skip its end', async () => {
  const game = await play(SnakeGame, { ...doomed, ...slow });
  const pad = await plugIn();
  game.step(2);
  await pad.hold(A);
  await wait(1000);
  await pad.tap(LEFT);
  expect(game.phase()).toBe('over');
  await pad.tap(START);
  expect(game.phase()).toBe('playing');
});

test('it plays the game with focus, else the first that a person plays, and none from a field', async () => {
  const small = { ...slow, style: { width: 150 } };
  const banner = await mount(SnakeGame, { ...small, pilots: [idle] });
  const games = [banner, await mount(SnakeGame, small), await mount(SnakeGame, small)];
  const phases = () => games.map((game) => game.phase());
  const pad = await plugIn();
  const field = addToPage('<input>');
  field.focus();
  await pad.tap(A);
  expect(phases()).toEqual(['ready', 'ready', 'ready']);
  field.blur();
  await pad.tap(A);
  expect(phases()).toEqual(['ready', 'playing', 'ready']);
  games[2].ref.current.focus();
  await pad.tap(START);
  expect(phases()).toEqual(['ready', 'playing', 'playing']);
});

test('a device whose axes rest at −1 plays nothing and takes no seat until it is seen centred', async () => {
  const game = await mount(SnakeGame, { ...slow, players: 2 });
  const pedals = await plugIn(0, [-1, -1, -1, -1]);
  expect(game.phase()).toBe('ready');
  await (await plugIn(1)).tap(UP);
  await pedals.lean(0, 0);
  await pedals.lean(0, 1);
  game.step();
  expect([headingOf(game, 0), headingOf(game, 1)]).toEqual(['up', 'down']);
});

test('the d-pad moves a cursor and repeats, A taps its cell, and Back undoes', async () => {
  const game = await mount(Game, { game: lights, seed: 1 });
  const pad = await plugIn();
  const isLit = () => !!game.frame().grid.get(0, 4);
  const wasLit = isLit();
  await pad.tap(A);
  await pad.hold(DOWN);
  await wait(1000);
  await pad.tap(A);
  expect([game.tick(), isLit()]).toEqual([1, !wasLit]);
  await pad.tap(BACK);
  expect([game.tick(), isLit()]).toEqual([0, wasLit]);
});
