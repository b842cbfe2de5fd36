import { Announcer, Board, GameRoot, Score, Screens, SnakeGame, snakeArt } from 'grid-arcade';
import { TouchPad, useGame, useGameLoop, useGameState, useGameStore } from 'grid-arcade';
import { snake } from 'grid-arcade/engine';
import { createRef, useEffect, useState } from 'react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { doomed, endless, headingOf, hungry, idle } from './setup/games.js';
import { mount, play, renderGame, settle } from './setup/mount.js';
import { freezeTime, wait } from './setup/time.js';

beforeEach(() => freezeTime());

describe("a site's screens", () => {
  test('replace one screen and leave the others', async () => {
    const ready = ({ start }) => <button onClick={start}>Go</button>;
    const game = await mount(SnakeGame, { screens: { ready, paused: null } });
    await userEvent.click(await game.button('Go'));
    await userEvent.keyboard('{ArrowUp}');
    await wait(125);
    expect(headingOf(game)).toBe('up');
    await userEvent.keyboard('p');
    expect([game.phase(), game.find('.ga-screen')]).toEqual(['paused', null]);
    game.step(20);
    await game.button('Play again');
  });

  test('get the status and the best score, and keep their state when written inline', async () => {
    const screens = () => ({
      over: function Over({ scores, outcome, best }) {
        const [clicks, setClicks] = useState(0);
        const text = `${outcome} ${scores} ${best} ${clicks}`;
        return <button onClick={() => setClicks(clicks + 1)}>{text}</button>;
      },
    });
    const game = await play(SnakeGame, { ...doomed, screens: screens() });
    await wait(250);
    (await game.button('lost 1 1 0')).click();
    game.update({ screens: screens() });
    await game.button('lost 1 1 1');
  });

  const endings = { won: 'Coupon', over: 'Sorry' };
  test.each([
    ['a win', { ...hungry, goal: 1 }, endings, 'Coupon'],
    ['a win without `won`', { ...hungry, goal: 1 }, { over: 'Sorry' }, 'Sorry'],
    ['a loss', doomed, endings, 'Sorry'],
  ])('after %s', async (_, rules, screens, text) => {
    const game = await play(SnakeGame, { ...rules, screens });
    await wait(250);
    expect(game.find('.ga-screen').textContent).toBe(text);
  });

  test('`won` is not for a person whom a pilot has beaten', async () => {
    const circling = ({ tick }) => ({ pressed: [['down', 'right', 'up', 'left'][tick % 4]] });
    const props = { players: 2, seed: 1, pilots: [null, circling], screens: endings };
    const game = await play(SnakeGame, props);
    await wait(5000);
    expect(game.frame().status).toMatchObject({ outcome: 'won', winners: [1] });
    expect(game.find('.ga-screen').textContent).toBe('Sorry');
  });

  test('a button that changes the rules hands the keyboard to the next game', async () => {
    const next = () => game.update({ level: undefined, autoStart: true });
    const over = <button onClick={next}>Next level</button>;
    const game = await play(SnakeGame, { ...doomed, screens: { over } });
    await wait(250);
    (await game.button('Next level')).focus();
    await userEvent.keyboard('{Enter}{ArrowUp}');
    await wait(125);
    expect([game.phase(), headingOf(game)]).toEqual(['playing', 'up']);
  });
});

describe('a layout of parts', () => {
  function Length() {
    return <output>{useGameState(useGame(), ({ frame }) => frame.status.stats.length)}</output>;
  }

  test('plays like the whole game', async () => {
    const children = (
      <>
        <Board>
          <Screens />
        </Board>
        <Score>
          <Length />
        </Score>
        <Announcer />
      </>
    );
    const game = await mount(GameRoot, { ...hungry, game: snake, art: snakeArt, children });
    await userEvent.click(await game.button('Play'));
    await userEvent.keyboard('{ArrowRight}');
    await wait(125);
    expect(game.find('.ga-score').innerText).toContain('Score 1');
    expect(game.find('output').textContent).toBe('4');
    const [score, board] = ['.ga-score', '.ga-view'].map((part) =>
      game.find(part).getBoundingClientRect(),
    );
    expect(score.top).toBeGreaterThanOrEqual(board.bottom);
  });

  test.each(Object.entries({ Board, Score, Screens, TouchPad, Announcer }))(
    '%s takes a className, a style and a ref',
    async (_, Part) => {
      const ref = createRef();
      const children = <Part ref={ref} className="ours" style={{ order: 7 }} />;
      const game = renderGame(GameRoot, { game: snake, children });
      expect(ref.current).toBe(game.find('.ours'));
      expect(getComputedStyle(ref.current).order).toBe('7');
    },
  );

  test.each([undefined, 7])('may start the game as it mounts, with seed %s', async (seed) => {
    function Starter() {
      const { start } = useGame();
      useEffect(start, [start]);
    }
    const onStart = vi.fn();
    const game = await mount(SnakeGame, { seed, onStart, children: <Starter /> });
    expect([game.phase(), onStart.mock.calls.length]).toEqual(['playing', 1]);
  });
});

test('the hooks alone run a game', async () => {
  function Bare({ halted }) {
    const store = useGameStore(snake, { ...endless });
    useGameLoop(store, { halted, pilots: [idle] });
    const tick = useGameState(store, ({ frame }) => frame.tick);
    return <button onClick={store.start}>{tick}</button>;
  }
  const game = renderGame(Bare);
  (await game.button('0')).click();
  await wait(375);
  await game.button('3');
  game.update({ halted: true });
  await settle();
  expect([game.text(), vi.getTimerCount()]).toEqual(['3', 0]);
});
