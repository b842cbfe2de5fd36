import { render, renderHook } from '@testing-library/react';
import axe from 'axe-core';
import { Leaderboard, neonTheme, useContest } from 'grid-arcade';
import { snake, snakePilot } from 'grid-arcade/engine';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { serveDemo } from '../../src/stories/contests/demoContest.js';
import { clicker } from '../server/clicker.js';
import { mountClicker, offline, openContest } from './setup/contest.js';
import { renderGame, until } from './setup/mount.js';

const rowsOf = ({ find }) =>
  [...find('table').querySelectorAll('tbody tr')].map((row) =>
    row.innerText.trim().split(/\s+/).join(' '),
  );

async function mountBoard(props) {
  const board = renderGame(Leaderboard, props);
  await until(() => board.find('table'));
  return board;
}

test('lists the first ten, and then the ranks around my own', async () => {
  const link = openContest();
  for (let score = 1; score <= 16; score++) await link.addRival(`P${score}`, score);
  const game = await mountClicker({ contest: link.address, playerName: 'Me', leaderboard: {} });
  await game.begin();
  game.finish(3);
  await game.shows(/Me\s+You/);
  const rows = rowsOf(game);
  expect([rows[0], rows[9]]).toEqual(['1 P16 16', '10 P7 7']);
  expect(rows.slice(10)).toEqual(['13 P4 4', '14 P3 3', '14 Me You 3', '16 P2 2', '17 P1 1']);
});

test('keeps a name as text within a narrow page, takes a theme and labels, and passes axe', async () => {
  const link = openContest({ period: 'weekly' });
  const name = '<img src=x>WWWWWWWWWWWWW';
  await link.addRival(name, 2);
  const labels = { lang: 'de', weeklyLeaderboard: 'Diese Woche' };
  const props = { theme: neonTheme, labels, game: clicker, style: { width: 260 } };
  const board = await mountBoard({ contest: link.address, ...props });
  const root = board.ref.current;
  await expect.element(page.getByRole('table', { name: 'Diese Woche' })).toHaveTextContent(name);
  expect([root.scrollWidth, root.lang, root.dataset.scheme]).toEqual([260, 'de', 'dark']);
  const { violations } = await axe.run(root, { rules: { region: { enabled: false } } });
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
});

test('says that the contest cannot be reached, and tries again', async () => {
  const link = Object.assign(openContest(), { network: offline });
  const onError = vi.fn();
  const board = renderGame(Leaderboard, { contest: link.address, onError });
  const retry = await board.button('Try again');
  expect(board.text()).toContain('The contest cannot be reached just now.');
  link.network = undefined;
  retry.click();
  await until(() => board.text().includes('No scores yet.'));
  expect(onError).toHaveBeenCalledOnce();
});

test('renders on a server, and names a missing address in its own box', async () => {
  expect(renderToString(<Leaderboard contest="/api" />)).toMatch(/Leaderboard.*Loading…/);
  const onError = vi.fn();
  const { container } = render(<Leaderboard onError={onError} />);
  expect(container.innerText).toMatch(/contest must be the address of a contest/);
  expect(onError).toHaveBeenCalledOnce();
});

test('an error shows in its own box, from which it can be tried again', async () => {
  const link = openContest();
  await link.addRival('Top', 4);
  let isBroken = true;
  function playerCount() {
    if (isBroken) throw new Error('No words.');
    return 'Some players';
  }
  const onError = vi.fn();
  const board = renderGame(Leaderboard, {
    contest: link.address,
    labels: { playerCount },
    onError,
  });
  await expect.element(page.getByRole('alert')).toHaveTextContent('No words.');
  // React logs what a boundary has caught.
  console.error.mockClear();
  isBroken = false;
  await userEvent.click(await board.button('Try again'));
  await until(() => board.find('table'));
  expect([rowsOf(board), onError.mock.calls.length]).toEqual([['1 Top 4'], 1]);
  expect(document.activeElement).toBe(board.find('.ga-leaderboard'));
});

test('a row is watched on a page that has no game, and Escape returns to its button', async () => {
  await serveDemo('/snakes', { game: snake }, { pilot: snakePilot, ticks: 110 });
  const board = await mountBoard({ contest: '/snakes' });
  const watch = await board.button('Watch Viper');
  await userEvent.click(watch);
  await until(() => board.find('dialog [data-game=snake][data-phase=playing]'));
  await userEvent.keyboard('{Escape}');
  await until(() => !board.find('dialog'));
  expect(document.activeElement).toBe(watch);
});

test('a row is raced, which is no entry and spends no attempt', async () => {
  const link = openContest({ attempts: 1 });
  await link.addRival('Top', 4);
  const game = await mountClicker({ contest: link.address, leaderboard: {} });
  (await game.button('Race Top')).click();
  await game.shows(/does not count for the contest[^]*Race the ghost, and beat 4./);
  await userEvent.keyboard('{Enter}');
  await until(() => game.find('dialog [data-phase=playing]'));
  game.find('dialog').close();
  await until(() => !game.find('dialog'));
  expect(link.sent.map(({ action }) => action)).toEqual(['read', 'watch']);
});

test('a site can turn racing off', async () => {
  const link = openContest();
  await link.addRival('Top', 4);
  const board = await mountBoard({ contest: link.address, game: clicker, race: false });
  const buttons = [...board.find('tbody').querySelectorAll('button')];
  expect(buttons.map(({ ariaLabel }) => ariaLabel)).toEqual(['Watch Top']);
});

test('a row that has been hidden meanwhile says so', async () => {
  const link = openContest();
  await link.addRival('Top', 4);
  const board = await mountBoard({ contest: link.address, game: clicker });
  await link.contest.hide((await link.contest.entries())[0].entry);
  (await board.button('Watch Top')).click();
  await expect.element(page.getByRole('dialog')).toHaveTextContent('This game cannot be shown.');
});

test('useContest gives the standings, replays and the name to a layout of your own', async () => {
  const link = openContest();
  await link.addRival('Top', 4);
  const { result } = renderHook(() => useContest(link.address));
  const { top } = await until(() => result.current.standings);
  expect(top).toMatchObject([{ rank: 1, name: 'Top', score: 4, me: false }]);
  expect(await result.current.replayOf(top[0].entry)).toBe(await link.contest.replay(top[0].entry));
  expect(await result.current.setName(' ')).toBe('Please type a name.');
  expect(await result.current.setName('Ann')).toBeUndefined();
  await until(() => result.current.me.name === 'Ann');
});
