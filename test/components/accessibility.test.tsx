import axe from 'axe-core';
import { DoodleGame, PlaneGame, SnakeGame } from 'grid-arcade';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { emulateMedia } from './setup/devTools.js';
import { doomed, eventsOf, hungry, idle } from './setup/games.js';
import { mount, observed, play, settle } from './setup/mount.js';
import { freezeTime, wait } from './setup/time.js';

const spoken = (game) => game.find('[role=status]').textContent;
const stepMode = { controls: { stepMode: true } };

test('a game is a named application with instructions, which Tab reaches and marks', async () => {
  const game = await mount(SnakeGame);
  const region = page.getByRole('application', { name: 'Snake' });
  await expect.element(region).toHaveAccessibleDescription(/arrow keys.*P pauses, Tab leaves/);
  const outline = () => getComputedStyle(game.find('.ga-cabinet'), '::before').outlineWidth;
  expect(outline()).toBe('1px');
  await userEvent.keyboard('{Tab}');
  expect([document.activeElement, outline()]).toEqual([game.root, '3px']);
  await userEvent.keyboard('{Tab}{Enter}');
  expect([document.activeElement, game.phase()]).toEqual([game.root, 'playing']);
});

test.each([
  ['snake', SnakeGame, doomed],
  ['plane', PlaneGame, { preset: 'console', goal: 1 }],
  ['doodle', DoodleGame, {}],
])('axe finds nothing in the %s, in any phase', async (_, Component, rules) => {
  const controls = { pad: true, stepMode: true };
  const game = await mount(Component, { ...rules, controls, sound: true });
  const { start, pause, press } = game.ref.current;
  const finish = () => (Component === PlaneGame && press('fire'), game.step(20));
  for (const next of [() => {}, start, pause, finish]) {
    next();
    await observed();
    for (const animation of game.find('.ga-screen')?.getAnimations() ?? []) animation.finish();
    const { violations } = await axe.run(game.root);
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
});

describe('announcements', () => {
  beforeEach(() => freezeTime());

  test('tell the phase, the score and the end', async () => {
    const game = await play(SnakeGame, doomed);
    const { step, pause, reset } = game.ref.current;
    const heard = [spoken(game), ...[step, pause, step, reset].map((act) => (act(), spoken(game)))];
    expect(heard).toEqual([
      'Playing',
      'Score 1',
      'Paused',
      'Game over. You hit a wall. Score 1',
      '',
    ]);
  });

  test('hold back a score that changes quickly, and then tell the latest', async () => {
    const level = `oo@***${'.'.repeat(30)}\n${'.'.repeat(35)}*`;
    const game = await play(SnakeGame, { level, seed: 1 });
    await wait(1500);
    expect(spoken(game)).toBe('Score 1');
    await wait(250);
    expect(spoken(game)).toBe('Score 3');
  });

  test.each([
    ['bomb', 'Bomb'],
    ['life', 'Extra life'],
  ])('name a %s, which has no timer', async (kind, name) => {
    const odds = { spread: 0, laser: 0, shield: 0, bomb: 0, life: 0, [kind]: 1 };
    const game = await play(PlaneGame, {
      seed: 5,
      waves: [{ squads: [{}] }],
      trigger: 'auto',
      squadrons: { sway: 0, diveTicks: 9999 },
      enemies: { scout: { loot: 100 } },
      powerUps: { odds },
    });
    while (game.tick() < 3000 && !eventsOf(game).includes('collect')) game.step();
    expect(spoken(game)).toContain(name);
  });

  test('name the winner of two', async () => {
    const game = await play(SnakeGame, { players: 2, seed: 1, columns: 60 });
    game.ref.current.press('up');
    game.step(20);
    expect(spoken(game)).toMatch(/^Player 2 wins! Player 1 crashed\. P1: 0\. P2: 0$/);
  });

  test('are not made for a game of pilots', async () => {
    const game = await play(SnakeGame, { ...doomed, pilots: [idle] });
    game.step(2);
    expect(spoken(game)).toBe('');
  });

  test('in step mode follow each key, which moves one tick', async () => {
    const game = await play(SnakeGame, { level: 'oo@...\n......\n....*.', ...stepMode });
    expect(spoken(game)).toBe('Playing. Heading right, 3 clear. Food 2 right, 2 down');
    await wait(5000);
    expect([game.tick(), vi.getTimerCount()]).toEqual([0, 0]);
    await userEvent.keyboard(' ');
    expect(spoken(game)).toBe('Heading right, 2 clear. Food 1 right, 2 down');
    await userEvent.keyboard('pp{ArrowDown>3/}');
    expect(spoken(game)).toBe('Heading down, 1 clear. Food 1 right, 1 down');
    await userEvent.keyboard('{ArrowDown}{ArrowRight}');
    expect(spoken(game)).toMatch(/^Score 1\. Heading right, 1 clear/);
  });
});

test('under reduced motion nothing glides, bursts or drifts', async () => {
  const game = await play(SnakeGame, { ...hungry, ...stepMode });
  const plane = await play(PlaneGame, stepMode);
  const frames = vi.spyOn(window, 'requestAnimationFrame');
  const isRunning = ({ playState, effect }) =>
    playState === 'running' && !effect.target.matches('.ga-probe');
  /** The animations that run and the frames that are asked for, in the moments after a tick. */
  async function motionAfterTick() {
    frames.mockClear();
    game.ref.current.restart();
    game.step();
    plane.step();
    const animations = document.getAnimations().filter(isRunning);
    await settle(100);
    return animations.length + frames.mock.calls.length;
  }
  expect(await motionAfterTick()).toBeGreaterThan(1);
  await emulateMedia({ 'prefers-reduced-motion': 'reduce' });
  await observed();
  expect(await motionAfterTick()).toBe(0);
});

test("under forced colours the board keeps its own, and text and buttons take the visitor's", async () => {
  const game = await mount(SnakeGame);
  // Under the mouse, where another test may have left it, a button takes the highlight colour.
  await userEvent.unhover(game.root);
  await emulateMedia({ 'forced-colors': 'active', 'prefers-color-scheme': 'dark' });
  await observed();
  const style = (selector) => getComputedStyle(game.find(selector));
  expect(style('.ga-board').backgroundColor).not.toBe(style('.ga-card').backgroundColor);
  expect(style('.ga-title').color).toBe('rgb(255, 255, 255)');
  expect(style('.ga-card').backgroundColor).toBe('rgb(0, 0, 0)');
  expect(style('.ga-button').borderTopColor).toBe('rgb(255, 255, 255)');
});
