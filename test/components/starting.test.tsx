// Every game begins by the visitor's choice, on a board that they have seen.
import { SnakeGame } from 'grid-arcade';
import { snake } from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { openContest } from './setup/contest.js';
import { emulateTouch, pointOf, swipe } from './setup/devTools.js';
import { endless, idle } from './setup/games.js';
import { mount, settle, until } from './setup/mount.js';
import { resizeWindow } from './setup/screenSize.js';
import { freezeTime, wait } from './setup/time.js';

async function swipeOnLawn(game) {
  await emulateTouch();
  await swipe(pointOf(game.find('.ga-board'), 0.5, 0.95), 0, -90);
}

async function pressArrow(game) {
  game.ref.current.focus();
  await userEvent.keyboard('{ArrowUp}');
}

describe.each([
  ['a swipe', swipeOnLawn],
  ['an arrow', pressArrow],
])('%s', (_, steer) => {
  test('takes over a demo, and the new game waits as it does after Play', async () => {
    freezeTime();
    const game = await mount(SnakeGame, { ...endless, attract: idle });
    await steer(game);
    await wait(2000);
    expect([game.phase(), game.tick()]).toEqual(['playing', 0]);
    await steer(game);
    await wait(125);
    expect(game.tick()).toBe(1);
  });

  test("does not pass a site's form, though it does pass its words", async () => {
    const game = await mount(SnakeGame, { screens: { ready: <input aria-label="Name" /> } });
    await steer(game);
    expect(game.phase()).toBe('ready');
    game.update({ screens: { ready: 'Welcome' } });
    await steer(game);
    expect(game.phase()).toBe('playing');
  });

  test('spends no attempt of a contest', async () => {
    const link = openContest({ game: snake, attempts: 3 });
    const game = await mount(SnakeGame, { contest: link.address });
    await until(() => game.text().includes('Games left: 3'));
    await steer(game);
    await settle();
    expect([game.phase(), link.sent.map(({ action }) => action)]).toEqual(['ready', ['read']]);
  });
});

test("turning the phone in a duel's countdown pauses it", async () => {
  await resizeWindow(390, 844);
  freezeTime();
  const game = await mount(SnakeGame, { players: 2 });
  (await game.button('Play')).click();
  await until(() => game.find('.ga-countdown'));
  await resizeWindow(844, 340);
  await until(() => game.phase() === 'paused');
  await wait(2000);
  expect(game.tick()).toBe(0);
});
