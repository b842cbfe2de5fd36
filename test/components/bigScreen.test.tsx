import axe from 'axe-core';
import { Leaderboard } from 'grid-arcade';
import { encode } from 'uqr';
import { expect, test, vi } from 'vitest';
import { clicker } from '../server/clicker.js';
import { leavePage, mountClicker, offline, openContest } from './setup/contest.js';
import logo from './setup/green.svg?no-inline';
import { addToPage, downloaded, renderGame, settle, until } from './setup/mount.js';
import { box, resizeWindow } from './setup/screenSize.js';
import { setHidden } from './setup/tab.js';

const namesOn = (board) =>
  [...board.ref.current.querySelectorAll('bdi')].map((name) => name.textContent);

/** A contest in which P1 has scored 1, P2 has scored 2, and so on. */
async function contestOf(players) {
  const link = openContest({ options: { tickMs: 1 } });
  for (let score = 1; score <= players; score++) await link.addRival(`P${score}`, score);
  return link;
}

/** A live leaderboard of one row, on a clock that the test moves. */
async function mountLive() {
  const link = await contestOf(2);
  // Verifying an entry needs real timers, so the second row is entered now and shown later.
  const [{ entry }] = await link.contest.leaderboard();
  await link.contest.hide(entry);
  const addRow = () => link.contest.hide(entry, false);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });

  let pending = 0;
  function connect() {
    link.network = (_, send) => {
      pending++;
      return send().finally(() => pending--);
    };
  }
  connect();

  const board = renderGame(Leaderboard, { contest: link.address, live: true, onError() {} });
  await until(() => board.find('table') && link.sent.length === 3);

  /** Moves the clock a second at a time, and gives the actions that were sent meanwhile. */
  async function pass(seconds) {
    link.sent.length = 0;
    for (let second = 0; second < seconds; second++) {
      // The handler runs in this page, and hashes in real time.
      await until(() => !pending);
      await settle();
      await vi.advanceTimersByTimeAsync(1000);
      await settle();
    }
    return link.sent.map(({ action }) => action);
  }

  return { link, board, pass, connect, addRow };
}

test('a live leaderboard reads only when something has changed, and follows within five seconds', async () => {
  const { board, pass, addRow } = await mountLive();
  expect(await pass(8)).toEqual(['poll', 'poll']);
  await addRow();
  expect(await pass(4)).toContain('poll');
  await until(() => `${namesOn(board)}` === 'P2,P1');

  board.update({ live: false });
  expect(await pass(8)).toEqual([]);
});

test('it rests while the page is hidden, and catches up at once', async () => {
  const { board, pass, addRow } = await mountLive();
  setHidden(true);
  await addRow();
  expect(await pass(8)).toEqual([]);
  setHidden(false);
  await until(() => namesOn(board).length === 2);
  expect(await pass(4)).toContain('poll');
});

test('it keeps its rows through an outage, says so, and recovers by itself', async () => {
  const { link, board, pass, connect, addRow } = await mountLive();
  link.network = offline;
  await pass(20);
  expect(board.text()).toMatch(/P1[^]*cannot be reached/);
  await addRow();
  connect();
  await pass(4);
  await until(() => namesOn(board).length === 2 && !board.text().includes('cannot be reached'));
});

test('each leaderboard of a page has its own number of rows, and my neighbours after them', async () => {
  const link = await contestOf(14);
  const game = await mountClicker({ contest: link.address, playerName: 'Me' });
  await game.begin();
  game.finish(4);
  const [short, usual, long] = [3, undefined, 20].map((rows) =>
    renderGame(Leaderboard, { contest: link.address, rows }),
  );
  await until(() => namesOn(long).length === 15);
  expect(namesOn(short).join(' ')).toBe('P14 P13 P12 P5 P4 Me P3 P2');
  expect(namesOn(usual).slice(8).join(' ')).toBe('P6 P5 P4 Me P3 P2');
  expect(downloaded('uqr')).toBe(false);
});

test.each([
  ['live', { live: true }],
  ['with a QR code', { qr: '/play' }],
])('a big screen (%s) shows nothing of one who has played in its browser', async (_, props) => {
  const link = openContest({ rewards: [{ score: 1, codes: ['HER-CODE', 'MY-CODE'] }] });
  await link.addRival('Ann', 3);
  const game = await mountClicker({ contest: link.address, playerName: 'Me' });
  await game.begin();
  game.finish(1);
  await game.shows(/Rank 2 of 2[^]*MY-CODE/);
  const { address: contest } = leavePage(link, game);
  const [own, wall, short] = [{}, props, { ...props, rows: 1 }].map((more) =>
    renderGame(Leaderboard, { contest, ...more }),
  );
  await until(() => /Me\s+You[^]*MY-CODE[^]*Change name/.test(own.text()));
  expect([namesOn(wall), namesOn(short)]).toEqual([['Ann', 'Me'], ['Ann']]);
  expect(wall.text()).not.toMatch(/You|MY-CODE|Change name/);
  expect(wall.find('[aria-current]')).toBeNull();
});

test('beside its game, a live leaderboard marks my row', async () => {
  const link = await contestOf(1);
  const props = { contest: link.address, playerName: 'Me', leaderboard: { live: true } };
  const game = await mountClicker(props);
  await game.begin();
  game.finish(2);
  expect((await until(() => game.find('[aria-current]'))).textContent).toContain('You');
});

test('on a wall it scales with the font, fills two columns, and has the logo and a QR code', async () => {
  await resizeWindow(1920, 1080);
  const link = await contestOf(21);
  const container = addToPage('<main style="font-size: 36px"></main>');
  const props = { live: true, rows: 20, qr: '/play', theme: { logo }, game: clicker };
  const board = renderGame(Leaderboard, { contest: link.address, ...props }, { container });
  const code = await until(() => namesOn(board).length === 20 && board.find('svg[role=img]'));
  for (const animation of document.getAnimations()) animation.finish();

  const rows = [...container.querySelectorAll('tbody tr')].map(box);
  expect([rows[0].height, rows[10].top]).toEqual([expect.closeTo(73, 0), rows[0].top]);
  expect(box(container).height).toBeLessThanOrEqual(1080);
  expect([board.find('img').src, board.find('button')]).toEqual([
    expect.stringContaining('green.svg'),
    null,
  ]);
  const { data } = encode(`${location.origin}/play`, { ecc: 'M', border: 4 });
  const isDark = (x, y) => code.firstChild.isPointInFill(new DOMPoint(x + 0.5, y + 0.5));
  expect(data.map((row, y) => row.map((_, x) => isDark(x, y)))).toEqual(data);
  expect((await axe.run(container)).violations.map(({ id }) => id)).toEqual([]);
});

test.each([
  [{ rows: 101 }, 'rows must be an integer from 1 to 100'],
  [{ live: 'yes' }, 'live must be a boolean'],
  [{ qr: true }, 'qr must be the address of the page'],
])('refuses %o', async (props, message) => {
  const board = renderGame(Leaderboard, { contest: '/unused', onError() {}, ...props });
  expect(board.text()).toContain(message);
});
