import { SnakeGame } from 'grid-arcade';
import { Activity, lazy, Suspense } from 'react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { endless, headingOf, idle } from './setup/games.js';
import { addToPage, mount, observed, play, renderGame, until } from './setup/mount.js';
import { setHidden } from './setup/tab.js';
import { countDown, freezeTime, wait } from './setup/time.js';

beforeEach(() => freezeTime());

const Loading = lazy(() => new Promise(() => {}));
const InActivity = ({ away, ...props }) => (
  <Activity mode={away ? 'hidden' : 'visible'}>
    <SnakeGame {...props} />
  </Activity>
);
const InSuspense = ({ away, ...props }) => (
  <Suspense>
    <SnakeGame {...props} />
    {away && <Loading />}
  </Suspense>
);
const InTab = ({ away, ...props }) => (
  <div hidden={away}>
    <SnakeGame {...props} />
  </div>
);
const byProp = (game, away) => game.update({ away });

describe.each([
  ['a hidden browser tab', SnakeGame, (_, away) => setHidden(away)],
  ['scrolling away', SnakeGame, (_, away) => scrollTo(0, away ? 2000 : 0)],
  ["a page's own hidden tab", InTab, byProp],
  ['<Activity>', InActivity, byProp],
  ['Suspense', InSuspense, byProp],
])('a minute of %s', (_, Component, setAway) => {
  async function leaveAndReturn(props) {
    const game = await mount(Component, { ...endless, autoStart: true, ...props });
    addToPage('<div style="height: 5000px"></div>');
    await wait(250);
    setAway(game, true);
    await observed();
    // The snake finishes the glide that it had begun: a tick and a frame.
    await wait(125 + 17);
    expect(vi.getTimerCount()).toBe(0);
    await wait(60_000);
    setAway(game, false);
    await until(() => game.find('.ga-board'));
    await observed();
    await wait(250);
    return game;
  }

  test("pauses a person's game where it was", async () => {
    const onStart = vi.fn();
    const game = await leaveAndReturn({ onStart });
    expect([game.phase(), game.tick(), onStart.mock.calls.length]).toEqual(['paused', 2, 1]);
    await userEvent.click(await game.button('Resume'));
    await userEvent.keyboard('s');
    await countDown();
    await wait(125);
    expect([game.tick(), headingOf(game)]).toEqual([3, 'down']);
  });

  test("holds a pilot's game, which then goes on by itself", async () => {
    const game = await leaveAndReturn({ pilots: [idle] });
    expect([game.phase(), game.tick()]).toEqual(['playing', 4]);
  });

  test('only asks to pause a controlled game, but holds its clock', async () => {
    const onPausedChange = vi.fn();
    const game = await leaveAndReturn({ paused: false, onPausedChange });
    expect([game.phase(), game.tick()]).toEqual(['playing', 4]);
    expect(onPausedChange).toHaveBeenCalledWith(true);
  });
});

test('autoStart below the fold waits until the game is seen', async () => {
  addToPage('<div style="height: 3000px"></div>');
  const game = await mount(SnakeGame, { ...endless, autoStart: true });
  await wait(5000);
  game.root.scrollIntoView();
  await observed();
  await wait(250);
  expect([game.phase(), game.tick()]).toEqual(['playing', 2]);
});

test("focus that leaves pauses a person's game, and not a pilot's", async () => {
  const person = await play(SnakeGame, endless);
  const pilot = await play(SnakeGame, { ...endless, pilots: [idle] });
  pilot.root.blur();
  expect([person.phase(), pilot.phase()]).toEqual(['paused', 'playing']);
});

test('a page-wide game pauses when the window loses focus', async () => {
  const game = await mount(SnakeGame, { autoStart: true, controls: { scope: 'page' } });
  dispatchEvent(new Event('blur'));
  expect(game.phase()).toBe('paused');
});

test('the pause button keeps the keyboard in the game', async () => {
  const game = await play(SnakeGame);
  await userEvent.click(await game.button('Pause'));
  expect([game.phase(), document.activeElement]).toEqual(['paused', game.root]);
});

test('twenty games each keep their own state and pace', async () => {
  const container = addToPage('<div style="display: flex; flex-wrap: wrap"></div>');
  const games = Array.from({ length: 20 }, (_, index) =>
    renderGame(
      SnakeGame,
      { ...endless, tickMs: 50 * (index + 1), autoStart: true, style: { width: 160 } },
      { container: addToPage('<div></div>', container) },
    ),
  );
  await until(() => games.every((game) => game.find('.ga-board')));
  await observed();
  await wait(2000);
  expect(games.map((game) => game.tick())).toEqual(
    games.map((_, index) => Math.floor(40 / (index + 1))),
  );
  expect(new Set(games.map(({ root }) => root.getAttribute('aria-describedby'))).size).toBe(20);
});

test('a paused game can be given up for a new one', async () => {
  const game = await play(SnakeGame, endless);
  game.step(3);
  game.ref.current.pause();
  await userEvent.click(await game.button('New game'));
  expect([game.phase(), game.tick(), document.activeElement]).toEqual(['playing', 0, game.root]);
});
