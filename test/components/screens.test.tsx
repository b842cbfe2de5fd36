import { FlyerGame, Game, planeArt, PlaneGame, SnakeGame } from 'grid-arcade';
import { pillarsLevel, plane, switchbackLevel } from 'grid-arcade/engine';
import { beforeEach, describe, expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { doomed, endless, headingOf, hungry, idle } from './setup/games.js';
import { mount, observed, play, settle, until } from './setup/mount.js';
import { box, expectInside, overlap, spriteBoxes } from './setup/screenSize.js';
import { countDown, freezeTime, wait } from './setup/time.js';

beforeEach(() => freezeTime());

const cardText = (game) => game.find('.ga-card').innerText.replace(/\s+/g, ' ');
const spoken = (game) => game.find('[role=status]').textContent;

async function pressPlay(Component, props) {
  const game = await mount(Component, props);
  await userEvent.click(await game.button('Play'));
  return game;
}

describe('a fair start', () => {
  test('a snake waits for the first direction that it can take', async () => {
    const game = await pressPlay(SnakeGame);
    await userEvent.keyboard('{ArrowLeft} ');
    await wait(60_000);
    expect([game.phase(), game.tick()]).toEqual(['playing', 0]);
    expect(game.find('.ga-hint').innerText).toBe('Press a direction to start');
    await userEvent.keyboard('{ArrowUp}');
    await wait(125);
    expect([game.tick(), headingOf(game)]).toEqual([1, 'up']);
    expect(game.find('.ga-hint')).toBeNull();
  });

  test('it still waits after a pause, and after Play again', async () => {
    const game = await pressPlay(SnakeGame, doomed);
    await userEvent.keyboard('pp');
    await countDown();
    await wait(1000);
    expect(game.tick()).toBe(0);
    await userEvent.keyboard('d');
    await wait(250);
    await wait(1000);
    await userEvent.click(await game.button('Play again'));
    await wait(1000);
    expect([game.phase(), game.tick()]).toEqual(['playing', 0]);
  });

  test('a game that hovers says what to press, until that is pressed', async () => {
    const game = await pressPlay(FlyerGame, {});
    expect(game.text()).toContain('Press Space or click to flap.');
    await userEvent.keyboard(' ');
    await wait(50);
    expect(game.text()).not.toContain('to flap');
  });

  test('a duel counts down', async () => {
    const game = await pressPlay(SnakeGame, { players: 2 });
    await wait(250);
    expect([game.tick(), game.text()]).toEqual([0, expect.stringMatching(/^3\b/)]);
    await countDown();
    await wait(125);
    expect(game.tick()).toBeGreaterThan(0);
  });

  test('a game whose images never come goes on without them', async () => {
    const game = await play(SnakeGame, { ...endless, theme: { tiles: { food: '/missing.png' } } });
    await wait(2000);
    await wait(125);
    expect(game.tick()).toBeGreaterThan(0);
  });
});

describe('the ready screen', () => {
  describe.each([288, 358, 700])('at %i pixels', (width) => {
    test.each([
      ['the default', {}],
      ['a duel', { preset: 'duel' }],
      ['switchback', { level: switchbackLevel }],
      ['pillars', { level: pillarsLevel }],
    ])('hides no snake in %s', async (_, rules) => {
      const game = await mount(SnakeGame, { ...rules, style: { width } });
      for (const end of spriteBoxes(game)) {
        expect(overlap(end, box(game.find('.ga-card')))).toBe(false);
      }
      expectInside(game.find('.ga-card'), game.root);
    });
  });

  test('ties each of two snakes to its keys', async () => {
    const ijkl = { up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL' };
    const game = await mount(SnakeGame, { players: 2 });
    expect(cardText(game)).toContain('P1 W A S D P2 ↑ ← ↓ →');
    game.update({ controls: { keys: [undefined, ijkl] } });
    expect(cardText(game)).toContain('P2 I J K L');
  });

  test('names the keys that are in force', async () => {
    const game = await mount(PlaneGame);
    expect(cardText(game)).toContain('Fly with the arrow keys or WASD. Space fires.');
    const keys = { up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL', fire: 'KeyF' };
    game.update({ controls: { keys } });
    expect(cardText(game)).toContain('Fly with I J K L. F fires.');
  });

  test('says that keys need a click, for as long as they do', async () => {
    const game = await mount(SnakeGame);
    const saysSo = () => cardText(game).includes('after a click');
    expect(saysSo()).toBe(true);
    game.ref.current.focus();
    expect(saysSo()).toBe(false);
    game.root.blur();
    game.update({ controls: { scope: 'page' } });
    expect(saysSo()).toBe(false);
  });

  test('starts on a click anywhere', async () => {
    const game = await mount(SnakeGame);
    await userEvent.click(game.find('.ga-screen'), { position: { x: 5, y: 290 } });
    expect(game.phase()).toBe('playing');
  });

  test('shows a logo, and drops one that fails', async () => {
    const logo = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';
    const game = await mount(SnakeGame, { theme: { logo } });
    expect(game.find('.ga-card img').getAttribute('src')).toBe(logo);
    game.update({ theme: { logo: 'data:image/png,broken' } });
    await until(() => !game.find('.ga-card img'));
  });

  test('takes a logo of null, as a database may give it, for none', async () => {
    const game = await mount(SnakeGame, { theme: { logo: null } });
    expect([game.find('.ga-error'), game.find('.ga-card img')]).toEqual([null, null]);
    expect(game.find('.ga-card').textContent).toContain('Snake');
  });
});

describe('the end', () => {
  const headOn = { players: 2, level: 'oo@*...@oo\n..........\n*.........' };
  const circling = ({ tick }) => ({ pressed: [['down', 'right', 'up', 'left'][tick % 4]] });

  test.each([
    ['time that runs out', { ...endless, timeLimit: 1 }, /^Time’s up! Score 0/],
    ['a goal', { ...hungry, goal: 1 }, /^You win! Goal reached Score 1/],
    ["a pilot's goal", { ...hungry, goal: 1, pilots: [idle] }, /^The computer wins Goal reached/],
    [
      'a pilot that beats you',
      { players: 2, pilots: [null, circling] },
      /^The computer wins You hit a wall P1/,
    ],
    [
      'a pilot that you beat',
      { players: 2, columns: 21, pilots: [null, () => ({ pressed: ['up'] })] },
      /^You win! The other snake crashed P1/,
    ],
    ['two who crash', headOn, /^Draw Both crashed P1: 1 P2: 0/],
  ])('tells of %s', async (_, props, text) => {
    const game = await play(SnakeGame, { seed: 1, style: { width: 700 }, ...props });
    await wait(5000);
    expect(cardText(game)).toMatch(text);
  });

  test('the score counts up, and a new best is celebrated', async () => {
    const level = 'oo@*****\n........\n........\n........\n*.......';
    const game = await play(SnakeGame, { level, seed: 1, style: { width: 500 } });
    game.step();
    game.ref.current.restart();
    await wait(750);
    const counted = () => Number(game.find('.ga-result [data-value]').dataset.value);
    const seen = [counted()];
    for (const ms of [700, 200, 600]) {
      await wait(ms);
      seen.push(counted());
    }
    expect(seen).toEqual([0, 0, expect.toBeOneOf([2, 3]), 5]);
    expect(cardText(game)).toContain('New best!');
  });

  test('a reward stays through Space and Enter, until it is dismissed', async () => {
    const game = await play(SnakeGame, { ...hungry, goal: 1, screens: { won: 'Coupon' } });
    await wait(125);
    await wait(60_000);
    await userEvent.keyboard(' {Enter}');
    expect(cardText(game)).toBe('Coupon');
    await userEvent.click(await game.button('New game'));
    expect(game.phase()).toBe('playing');
  });
});

describe('the bar', () => {
  const figure = (game, name) => game.find(`.ga-score [data-figure=${name}]`);

  test('shows progress to a goal', async () => {
    const game = await play(SnakeGame, { ...hungry, goal: 10 });
    await wait(125);
    const { value, max, ariaLabel } = game.find('.ga-score progress');
    expect([value, max, ariaLabel]).toEqual([1, 10, 'Reach 10 to win.']);
  });

  test('shows and speaks the time that a bonus has left', async () => {
    const level = `oo@*${'.'.repeat(40)}\n${`${'.'.repeat(44)}\n`.repeat(8)}`;
    const game = await play(SnakeGame, { level, bonusEvery: 1, seed: 1 });
    await wait(125);
    expect(figure(game, 'timer').textContent).toBe('Bonus: 5 s');
    await wait(2000);
    expect(figure(game, 'timer').textContent).toBe('Bonus: 3 s');
  });

  test('counts a score as the best before the game ends', async () => {
    const game = await play(SnakeGame, { ...hungry, preset: 'zen' });
    game.step();
    game.ref.current.restart();
    await settle();
    expect(figure(game, 'best').textContent).toBe('Best 1');
  });

  test.each([
    [1, undefined],
    [2, '×2'],
  ])('shows a multiplier only if it multiplies (%i)', async (combo, text) => {
    const status = () => ({ scores: [0], stats: { combo } });
    const game = await mount(Game, { game: { ...plane, status }, art: planeArt });
    expect(figure(game, 'combo')?.textContent).toBe(text);
  });

  test("shows a site's own words for the score", async () => {
    const game = await mount(SnakeGame, { labels: { score: 'Beans: {score}' } });
    expect(box(game.find('.ga-score b')).width).toBeGreaterThan(50);
  });

  test.each([240, 288, 358])('stays one line at %i pixels, and keeps the lives', async (width) => {
    const game = await play(PlaneGame, { seed: 1, style: { width }, sound: width > 240 });
    await observed();
    const bar = game.find('.ga-score');
    expect(box(bar).height).toBe(44);
    for (const name of ['score', 'lives']) expectInside(figure(game, name), bar);
  });
});

test('in step mode the opposite arrow makes no move, and says why', async () => {
  const game = await play(SnakeGame, { ...endless, controls: { stepMode: true } });
  await userEvent.keyboard('{ArrowLeft}');
  expect([game.tick(), spoken(game)]).toEqual([0, 'You cannot turn back']);
  expect(game.text()).toContain('You cannot turn back');
  await userEvent.keyboard('{ArrowDown}');
  expect([game.tick(), game.text()]).toEqual([1, expect.not.stringContaining('cannot')]);
});
