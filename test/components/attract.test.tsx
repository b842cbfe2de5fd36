import { PlaneGame, SnakeGame } from 'grid-arcade';
import { planePilot, snakePilot } from 'grid-arcade/engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { emulateMedia } from './setup/devTools.js';
import { doomed, endless, idle } from './setup/games.js';
import { addToPage, mount, observed, play, settle, until } from './setup/mount.js';
import { freezeTime, wait } from './setup/time.js';

beforeEach(() => freezeTime());

const ticksOf = (pilot) => pilot.mock.calls.map(([frame]) => frame.tick);

test.each([
  ['snake', SnakeGame, snakePilot],
  ['plane', PlaneGame, planePilot],
])(
  'a demo of the %s shows its score, reports nothing, and hands over a fresh game',
  async (_, Component, make) => {
    const attract = vi.fn(make());
    const told = vi.fn();
    const callbacks = { onScore: told, onEvent: told, onGameOver: told, onStart: told };
    const game = await mount(Component, { seed: 1, renderer: 'dom', attract, ...callbacks });
    const picture = () => game.find('.ga-board').innerHTML;
    const first = picture();
    await wait(8000);
    expect(attract.mock.lastCall[0].status.scores[0]).toBeGreaterThan(0);
    expect(picture()).not.toBe(first);
    expect(game.text()).toMatch(/Score [1-9]/);
    expect([told.mock.calls, game.find('[role=status]').textContent]).toEqual([[], '']);

    attract.mockClear();
    game.ref.current.focus();
    await userEvent.keyboard(' ');
    expect([game.phase(), game.tick(), game.frame().status.scores]).toEqual(['playing', 0, [0]]);
    await settle();
    expect(game.text()).toContain('Score 0');
    await wait(500);
    expect(attract).not.toHaveBeenCalled();
  },
);

test('it plays game after game, also with a new function on each render', async () => {
  const pilot = vi.fn(idle);
  const game = await mount(SnakeGame, { ...doomed, attract: pilot });
  await wait(125);
  game.update({ attract: (frame) => pilot(frame) });
  await wait(500);
  expect(ticksOf(pilot)).toEqual([0, 1, 0, 1, 0]);
});

test('a button stops it, also through a change of rules, and plays it again', async () => {
  const game = await mount(SnakeGame, { ...endless, attract: idle });
  await userEvent.click(await game.button('Stop demo'));
  expect([game.phase(), vi.getTimerCount()]).toEqual(['ready', 0]);
  game.update({ seed: 2 });
  expect(vi.getTimerCount()).toBe(0);
  await userEvent.click(await game.button('Play demo'));
  expect(vi.getTimerCount()).toBe(1);
});

test('it sleeps off screen', async () => {
  await mount(SnakeGame, { ...endless, attract: idle });
  addToPage('<div style="height: 5000px"></div>');
  scrollTo(0, 2000);
  await observed();
  expect(vi.getTimerCount()).toBe(0);
  scrollTo(0, 0);
  await observed();
  expect(vi.getTimerCount()).toBe(1);
});

test('it stops under reduced motion', async () => {
  const game = await mount(SnakeGame, { ...endless, attract: idle });
  await emulateMedia({ 'prefers-reduced-motion': 'reduce' });
  await until(() => !game.find('[aria-label="Stop demo"]'));
  expect(vi.getTimerCount()).toBe(0);
});

test('a demo pilot that fails is reported once, and the visitor can still play', async () => {
  const onError = vi.fn();
  const game = await mount(SnakeGame, { ...endless, attract: () => 'left', onError });
  await wait(1000);
  await userEvent.click(await game.button('Play'));
  await userEvent.keyboard('{ArrowRight}');
  await wait(125);
  expect([onError.mock.calls.length, game.tick()]).toEqual([1, 1]);
});

test('it returns when a finished game is left alone', async () => {
  const attract = vi.fn(idle);
  const game = await play(SnakeGame, { ...doomed, attract });
  await wait(250);
  await wait(11_000);
  expect([game.phase(), attract.mock.calls]).toEqual(['over', []]);
  await wait(1000);
  await wait(125);
  expect([game.phase(), attract.mock.calls.length]).toEqual(['ready', 1]);
});

test("it returns behind a site's own end screen, which stays", async () => {
  const attract = vi.fn(idle);
  const game = await play(SnakeGame, { ...doomed, attract, screens: { over: 'Your name?' } });
  await wait(250);
  await wait(12_000);
  await wait(125);
  expect([game.find('.ga-screen').textContent, attract.mock.calls.length]).toEqual([
    'Your name?',
    1,
  ]);
});
