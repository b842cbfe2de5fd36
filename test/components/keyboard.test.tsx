import { PlaneGame, SnakeGame } from 'grid-arcade';
import { beforeEach, describe, expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { pressKey } from './setup/devTools.js';
import { doomed, eventsOf, headingOf, idle, planeOf } from './setup/games.js';
import { addToPage, mount, play, settle, until } from './setup/mount.js';
import { countDown, freezeTime, wait } from './setup/time.js';

const { keyboard, click } = userEvent;
beforeEach(() => freezeTime());

describe('starting, pausing and ending', () => {
  test.each([' ', '{Enter}', '{ArrowUp}', 'd'])('"%s" starts', async (key) => {
    const game = await mount(SnakeGame);
    game.ref.current.focus();
    await keyboard(key);
    expect(game.root.dataset.phase).toBe('playing');
  });

  test('the Space that starts does not also fire', async () => {
    const game = await mount(PlaneGame, { preset: 'console' });
    game.ref.current.focus();
    await keyboard(' ');
    game.step();
    expect(eventsOf(game)).toEqual([]);
  });

  test('P and Escape pause, and P and Space resume', async () => {
    const game = await play(SnakeGame);
    const phases = [];
    for (const key of ['p', 'P', '{Escape}', '{Escape}', ' ']) {
      await keyboard(key);
      phases.push(game.phase());
    }
    expect(phases).toEqual(['paused', 'playing', 'paused', 'paused', 'playing']);
  });

  test('keys that were meant for the game do not skip its end', async () => {
    const game = await play(SnakeGame, doomed);
    game.step(2);
    await keyboard(' {Enter}{ArrowUp}');
    await wait(1000);
    await keyboard('{ArrowUp}');
    await pressKey('Space', ' ', { autoRepeat: true });
    expect(game.phase()).toBe('over');
    await keyboard(' ');
    expect([game.phase(), game.tick()]).toEqual(['playing', 0]);
  });

  test('Y plays again and N returns to the ready screen', async () => {
    const game = await play(SnakeGame, { preset: 'console', style: { width: 600 } });
    game.step(40);
    await until(() => game.text().includes('(Y/N)'));
    await keyboard('y');
    expect([game.phase(), game.tick()]).toEqual(['playing', 0]);
    game.step(40);
    await keyboard('n');
    expect(game.phase()).toBe('ready');
  });

  test('a Y that steers does not skip the end', async () => {
    const game = await play(SnakeGame, { ...doomed, controls: { keys: { up: 'KeyY' } } });
    game.step(2);
    await keyboard('y');
    expect(game.phase()).toBe('over');
  });

  test('after a click on "Play again", Space fires', async () => {
    const game = await play(PlaneGame, { preset: 'console', goal: 1 });
    game.ref.current.press('fire');
    game.step(20);
    await wait(700);
    await click(await game.button('Play again'));
    game.step();
    await keyboard(' ');
    game.step();
    expect([game.tick(), eventsOf(game)]).toEqual([2, ['fire']]);
  });
});

describe('steering', () => {
  test('two turns within a tick happen on consecutive ticks', async () => {
    const game = await play(SnakeGame);
    await keyboard('{ArrowUp}{ArrowLeft}');
    await wait(125);
    expect(headingOf(game)).toBe('up');
    await wait(125);
    expect([headingOf(game), game.phase()]).toEqual(['left', 'playing']);
  });

  test.each(['zqsd', 'цфыв', 'WASD'])('the keys in the place of WASD steer: %s', async (typed) => {
    const game = await play(SnakeGame);
    const headings = [];
    for (const [index, code] of ['KeyW', 'KeyA', 'KeyS', 'KeyD'].entries()) {
      await pressKey(code, typed[index]);
      game.step();
      headings.push(headingOf(game));
    }
    expect(headings).toEqual(['up', 'left', 'down', 'right']);
  });

  test.each([
    ['', 'ArrowUp'],
    ['Numpad8', 'ArrowUp'],
    ['', 'w'],
  ])('a key with code "%s" that types %s steers', async (code, key) => {
    const game = await play(SnakeGame);
    await pressKey(code, key);
    game.step();
    expect(headingOf(game)).toBe('up');
  });

  test('a direction that is held while the seed is on its way is the first', async () => {
    const { promise, resolve } = Promise.withResolvers();
    const game = await mount(SnakeGame, { getSeed: () => promise });
    game.ref.current.focus();
    await keyboard('{ArrowUp>}');
    resolve(1);
    await settle();
    await wait(125);
    expect([game.tick(), headingOf(game)]).toEqual([1, 'up']);
    await keyboard('{/ArrowUp}');
  });

  test('P goes by its letter, or by its place where no key has that letter', async () => {
    const game = await play(SnakeGame);
    await pressKey('KeyR', 'p');
    expect(game.phase()).toBe('paused');
    await pressKey('KeyP', 'з');
    expect(game.phase()).toBe('playing');
  });

  test('the plane moves and fires together, and a short tap is not lost', async () => {
    const game = await play(PlaneGame, { preset: 'console' });
    await keyboard('{ArrowLeft} ');
    game.step();
    expect([planeOf(game).x, eventsOf(game)]).toEqual([1400, ['fire']]);
  });

  test('two people share a keyboard, and one beside a pilot has all of it', async () => {
    const game = await play(SnakeGame, { players: 2 });
    await keyboard('w{ArrowDown}');
    game.step();
    expect([headingOf(game, 0), headingOf(game, 1)]).toEqual(['up', 'down']);
    game.update({ pilots: [idle, null] });
    await keyboard('a');
    game.step();
    expect([headingOf(game, 0), headingOf(game, 1)]).toEqual(['up', 'left']);
  });

  test("a site's keys replace the defaults of their action, for each player", async () => {
    const controls = { keys: [{ up: ['KeyI', 'ArrowDown'] }, { up: 'KeyP' }] };
    const game = await play(SnakeGame, { players: 2, controls });
    await keyboard('w{ArrowUp}');
    game.step();
    expect([headingOf(game, 0), headingOf(game, 1)]).toEqual(['right', 'left']);
    await keyboard('{ArrowDown}p');
    game.step();
    expect([headingOf(game, 0), headingOf(game, 1)]).toEqual(['up', 'up']);
    expect(game.phase()).toBe('playing');
  });
});

describe('no key sticks', () => {
  const drifts = (game) => {
    game.step();
    const { x } = planeOf(game);
    game.step(4);
    return planeOf(game).x !== x;
  };

  test.each([
    ['the window loses focus', () => dispatchEvent(new Event('blur'))],
    ['focus leaves', () => addToPage('<input>').focus()],
    ['a menu opens', () => dispatchEvent(new Event('contextmenu'))],
    ['⌘ goes down', () => keyboard('{Meta}')],
    ['the game pauses', () => keyboard('p')],
  ])('when %s', async (_, interrupt) => {
    const game = await play(PlaneGame, { preset: 'console' });
    await keyboard('{ArrowLeft>}');
    expect(drifts(game)).toBe(true);
    await interrupt();
    game.ref.current.resume();
    await countDown();
    expect(drifts(game)).toBe(false);
    await keyboard('{/ArrowLeft}');
  });

  test('an action is held until the last of its keys is up', async () => {
    const game = await play(PlaneGame, { preset: 'console' });
    await keyboard('{ArrowLeft>}{a>}{/ArrowLeft}');
    expect(drifts(game)).toBe(true);
    await keyboard('{/a}');
    await settle();
    expect(drifts(game)).toBe(false);
  });
});
