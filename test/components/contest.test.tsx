import axe from 'axe-core';
import { Game, SnakeGame } from 'grid-arcade';
import { defineGame, snake } from 'grid-arcade/engine';
import { StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { clicker } from '../server/clicker.js';
import { backOnline, losingAnswers, mountClicker, offline, openContest } from './setup/contest.js';
import { emulateTouch } from './setup/devTools.js';
import { idle } from './setup/games.js';
import { mount, renderGame, settle, until } from './setup/mount.js';
import { expectInside } from './setup/screenSize.js';
import { setHidden } from './setup/tab.js';

const PATIENT = { timeout: 15_000 };
const HOUR_MS = 3_600_000;
const coupon = { score: 2, label: '10% off', codes: ['TEN-1', 'TEN-2'] };

const sentOf = (link, action) => link.sent.filter((body) => body.action === action);

async function typeName(game, keys) {
  await until(() => game.find('input') && !game.find('[data-guarded]'));
  game.find('input').focus();
  await userEvent.keyboard(keys);
}

describe('a ranked game', () => {
  test("is played by the server's rules, ranked, named once, and shown on the leaderboard", async () => {
    const link = openContest({ options: { tickMs: 20, points: 5, columns: 2, rows: 2 } });
    await link.addRival('Top', 9);
    const props = { contest: link.address, leaderboard: {} };
    const game = await mountClicker(props, { wrapper: StrictMode });
    await game.shows('Top');
    expect(localStorage.length, 'nothing is stored for one who only looks').toBe(0);
    await game.begin();
    game.finish(3);
    await game.shows('Rank 2 of 2');
    expect(game.frame().options.columns).toBe(2);

    // Each of these keys means something to a game that is over.
    await typeName(game, 'Wendy np{Enter}');
    await expect
      .element(page.getByRole('row', { name: /2 Wendy np You 15/ }), PATIENT)
      .toBeVisible();
    expect(game.phase()).toBe('over');

    await game.begin('Play again');
    game.finish(1);
    await game.shows('Your best, 15, has rank 2 of 2');
    expect(game.find('input')).toBeNull();
    expect(sentOf(link, 'start')).toHaveLength(2);
  });

  test('lets the name be corrected, and says why one is refused', async () => {
    const link = openContest({ checkName: (name) => name !== 'admin' });
    const game = await mountClicker({ contest: link.address });
    await game.begin();
    game.finish(1);
    await typeName(game, 'admin{Enter}');
    await game.shows('Please choose another name.');
    await userEvent.keyboard('{Control>}a{/Control}An{Enter}');
    await game.button('Change name: An');
    await userEvent.keyboard('{Enter}{End}n');
    await game.begin('Play again');
    const names = async () => (await link.contest.leaderboard()).map(({ name }) => name);
    await expect.poll(names, PATIENT).toEqual(['Ann']);
  });

  test('takes playerName, and asks for no name', async () => {
    const link = openContest();
    const game = await mountClicker({ contest: link.address, playerName: 'Ann', leaderboard: {} });
    await game.begin();
    game.finish(1);
    await game.shows(/Rank 1 of 1[^]*Ann/);
    expect([game.find('input'), game.text().includes('Change name')]).toEqual([null, false]);
  });

  test.each(['over', 'won'])("has its rank and name on a site's own %s screen", async (name) => {
    const status = ({ score, over }) => ({ scores: [score], outcome: over ? 'won' : undefined });
    const winner = { ...clicker, status };
    const link = openContest({ game: winner });
    const screens = { [name]: <h2>Thanks</h2> };
    const game = await mountClicker({ game: winner, contest: link.address, screens });
    await game.begin();
    game.finish(1);
    await game.shows(/Thanks\s+Rank 1 of 1/);
    expect(game.find('input').ariaLabel).toBe('Your name');
  });

  test('keeps Play again in view and in place on a small phone, and axe finds nothing', async () => {
    await emulateTouch();
    const link = openContest({ rewards: [coupon], attempts: 3 });
    const props = {
      contest: link.address,
      challenge: true,
      leaderboard: {},
      style: { width: 300 },
    };
    const game = await mountClicker(props);
    await game.begin();
    game.update({ onError() {} });
    link.network = offline;
    game.finish(2);
    const again = await game.button('Play again');
    const place = () => {
      for (const animation of document.getAnimations()) animation.finish();
      return again.getBoundingClientRect().bottom;
    };
    const before = place();
    backOnline(link);
    await game.shows(/Rank 1 of 1[^]*TEN-1/);
    expect(place()).toBeCloseTo(before, 0);
    expectInside(again, game.find('.ga-view'));
    const { violations } = await axe.run('.ga', { rules: { region: { enabled: false } } });
    expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
  });
});

describe('the ready screen', () => {
  test('gives the end, the attempts, the next reward and the limit on pausing', async () => {
    const closes = new Date(Date.now() + HOUR_MS);
    const link = openContest({ closes, attempts: 2, maxPauseMs: 120_000, rewards: [coupon] });
    const game = await mountClicker({ contest: link.address });
    await game.shows(/Score 2 to earn: 10% off\s+Games left: 2\s+The contest ends .*\d:\d\d/);
    expect(game.text()).toContain('You may pause for 2 minutes in all.');
    expect(document.body.innerHTML).not.toContain('TEN-');
  });

  test.each([
    [{ opens: new Date(Date.now() + HOUR_MS) }, /The contest opens .*\d:\d\d/],
    [{ closes: new Date(Date.now() - HOUR_MS) }, 'The contest has ended.'],
  ])('offers no game outside the dates, and says why', async (dates, sentence) => {
    const link = openContest(dates);
    const game = await mountClicker({ contest: link.address });
    await game.shows(sentence);
    game.ref.current.start();
    await settle();
    expect([game.phase(), game.find('.ga-button'), sentOf(link, 'start')]).toEqual([
      'ready',
      null,
      [],
    ]);
  });

  test('offers a game by itself once the contest opens', async () => {
    let now = 0;
    const link = openContest({ opens: new Date(200), now: () => now });
    const game = await mountClicker({ contest: link.address });
    await game.shows('The contest opens');
    now = 200;
    await game.begin();
    expect(game.text()).not.toContain('The contest opens');
  });

  test('says when attempts come back', async () => {
    const link = openContest({ attempts: 1, attemptsPeriod: 'daily' });
    const game = await mountClicker({ contest: link.address });
    await game.begin();
    game.finish(1);
    await game.shows(/You can play again .*\d:\d\d/);
    expect(game.find('.ga-button')).toBeNull();
  });

  test('shows a player who returns their best, and lets one with no games left give a name', async () => {
    const link = openContest({ attempts: 1 });
    const game = await mountClicker({ contest: link.address });
    await game.begin();
    game.finish(3);
    await game.shows('Rank 1 of 1');
    game.unmount();
    const reloaded = await mountClicker({ contest: link.inNewPage().address });
    await reloaded.shows(/You have no games left[^]*Best 3/);
    await typeName(reloaded, 'Ann{Enter}');
    await expect.poll(link.contest.leaderboard, PATIENT).toMatchObject([{ name: 'Ann' }]);
  });

  test('asks for a sign-in, and plays once there is one', async () => {
    const site = { user: undefined };
    const link = openContest({ player: () => site.user });
    const game = await mountClicker({ contest: link.address });
    await game.shows('Sign in to take part.');
    site.user = { id: 1, name: 'Ann' };
    await game.begin();
    game.finish(1);
    await game.shows('Rank 1 of 1');
    expect(game.find('input')).toBeNull();
  });

  test('speaks the language of the labels', async () => {
    const link = openContest({ maxPauseMs: 60_000 });
    const labels = { lang: 'de', pauseLimit: 'Pause: höchstens {time}' };
    const game = await mountClicker({ contest: link.address, labels });
    expect(await game.shows('Pause: höchstens 1 Minute')).toBeTruthy();
  });
});

describe('on a bad network', () => {
  test.each([
    ['no connection', offline],
    ["a proxy's page", () => new Response('<h1>Bad gateway</h1>', { status: 502 })],
    ['another route', () => Response.json({ hello: 1 })],
  ])(
    'no game starts with %s: the visitor reads a sentence, and the site the cause',
    async (_, network) => {
      const link = Object.assign(openContest(), { network });
      const onError = vi.fn();
      const game = await mountClicker({ contest: link.address, autoStart: true, onError });
      await game.shows('The contest cannot be reached just now.');
      expect(game.phase()).toBe('ready');
      expect(game.text()).not.toMatch(/contest-|JSON|fetch|gateway/);
      expect(onError.mock.calls).toEqual([
        [expect.objectContaining({ message: expect.stringContaining(link.address) })],
      ]);
      link.network = undefined;
      await game.begin();
    },
  );

  test('a Play before the rules have come waits, and is then ranked', async () => {
    const link = openContest({ options: { tickMs: 20, points: 7 } });
    const { promise, resolve } = Promise.withResolvers();
    link.network = () => promise;
    const game = await mountClicker({ contest: link.address });
    (await game.button('Play')).click();
    await game.shows('Loading…');
    expect(game.phase()).toBe('ready');
    resolve();
    await until(() => game.phase() === 'playing');
    game.finish(1);
    await expect.poll(link.scores, PATIENT).toEqual([7]);
  });

  test('a start whose answer is lost costs no attempt, even after a reload', async () => {
    const link = openContest({ attempts: 1 });
    const game = await mountClicker({ contest: link.address, onError() {} });
    await game.shows('Games left: 1');
    link.network = (request, pass) =>
      request.action === 'start' ? losingAnswers(request, pass) : undefined;
    (await game.button('Play')).click();
    await game.shows('cannot be reached');
    game.unmount();
    const reloaded = await mountClicker({ contest: link.inNewPage().address, leaderboard: {} });
    await reloaded.shows('No scores yet.');
    await reloaded.begin();
    reloaded.finish(4);
    await expect.poll(link.scores, PATIENT).toEqual([4]);
  });

  test('an entry and a name are kept, and sent when the connection is back', async () => {
    const link = openContest();
    const game = await mountClicker({ contest: link.address, onError() {} });
    await game.begin();
    link.network = offline;
    game.finish(3);
    await game.shows('Your score is saved');
    await typeName(game, 'Ann{Enter}');
    await game.button('Change name: Ann');
    backOnline(link);
    await game.shows('Rank 1 of 1');
    await expect.poll(link.contest.leaderboard, PATIENT).toMatchObject([{ name: 'Ann', score: 3 }]);
  });

  test('an entry is sent again by itself, and counts once', async () => {
    const link = openContest();
    const game = await mountClicker({ contest: link.address, onError() {} });
    await game.begin();
    link.network = losingAnswers;
    game.finish(3);
    await game.shows('Your score is saved');
    link.network = undefined;
    await game.shows('Rank 1 of 1');
    expect(await link.scores()).toEqual([3]);
  });

  test('an entry that could not be sent is sent after a reload', async () => {
    const link = openContest();
    const game = await mountClicker({ contest: link.address, onError() {} });
    await game.begin();
    link.network = offline;
    game.finish(3);
    await game.shows('Your score is saved');
    game.unmount();
    const reloaded = await mountClicker({ contest: link.inNewPage().address, leaderboard: {} });
    await reloaded.shows(/Anonymous\s+You\s+3/);
    expect(await link.scores()).toEqual([3]);
  });

  test('blocked storage keeps nobody from being ranked', async () => {
    vi.spyOn(Storage.prototype, 'getItem').mockImplementation(() => {
      throw new DOMException('Blocked', 'SecurityError');
    });
    const link = openContest();
    const game = await mountClicker({ contest: link.address });
    await game.begin();
    game.finish(3);
    expect(await game.shows('Rank 1 of 1')).toBeTruthy();
  });
});

describe('a game that does not end', () => {
  test.each([
    ['is given up', (game) => game.ref.current.reset()],
    ['is unmounted', (game) => game.unmount()],
    ['has its tab closed', () => dispatchEvent(new Event('pagehide'))],
  ])('counts what it reached when it %s', async (_, leave) => {
    const link = openContest();
    const game = await mountClicker({ contest: link.address });
    await game.begin();
    game.score(4);
    leave(game);
    await expect.poll(link.scores, PATIENT).toEqual([4]);
  });

  test('is left alone by a second tab while its own is open', async () => {
    const link = openContest();
    const game = await mountClicker({ contest: link.address });
    await game.begin();
    game.score(2);
    [true, false].forEach(setHidden);
    const other = await mountClicker({ contest: link.inNewPage().address, leaderboard: {} });
    await other.shows('No scores yet.');
    await settle(200);
    game.finish(3);
    await expect.poll(link.scores, PATIENT).toEqual([5]);
  });

  test('counts on the next visit if its tab was killed out of sight', async () => {
    const link = openContest();
    const game = await mountClicker({ contest: link.address, onError() {} });
    await game.begin();
    game.score(2);
    [true, false].forEach(setHidden);
    const next = link.inNewPage();
    link.network = offline;
    game.unmount();
    await mountClicker({ contest: next.address });
    await expect.poll(link.scores, PATIENT).toEqual([2]);
  });
});

describe('a reward', () => {
  test('comes in mid-game beside the board, can be copied, and is there on a later visit', async () => {
    const writeText = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    const link = openContest({ rewards: [coupon] });
    const game = await mountClicker({ contest: link.address });
    await game.begin();
    game.score(2);
    await game.shows('Earned: 10% off');
    const [cheer, board] = ['.ga-cheer', '.ga-view'].map((part) =>
      game.find(part).getBoundingClientRect(),
    );
    expect(cheer.bottom).toBeLessThanOrEqual(board.top);
    expect([game.phase(), document.activeElement]).toEqual(['playing', game.root]);

    game.ref.current.pause();
    (await game.button('Copy the code')).click();
    await game.button('Copied');
    expect([writeText.mock.calls, game.phase()]).toEqual([[['TEN-1']], 'paused']);

    game.finish();
    await until(() => game.text().includes('Rank 1') && !game.find('[data-guarded]'));
    await userEvent.keyboard(' ');
    expect(game.text()).toMatch(/Game over[^]*TEN-1/);

    game.unmount();
    await (await mountClicker({ contest: link.inNewPage().address })).shows('TEN-1');
  });

  test.each([
    [undefined, 'A mug'],
    ['de-AT', 'Eine Tasse'],
    ['pt-BR', 'Uma xícara'],
    ['ja', 'Eine Tasse'],
  ])('is named in the language %s, or else in its first', async (lang, name) => {
    const label = { de: 'Eine Tasse', en: 'A mug', pt: 'Uma chávena', 'pt-BR': 'Uma xícara' };
    const link = openContest({ rewards: [{ ...coupon, label }] });
    const game = await mountClicker({ contest: link.address, labels: { lang } });
    await game.shows(`Score 2 to earn: ${name}`);
    await game.begin();
    game.score(2);
    await game.shows(`Earned: ${name}`);
    game.finish();
    await game.shows(new RegExp(`Game over[^]*${name}\\s+TEN-1`));
  });

  test('says that its code is on its way, and then shows it', async () => {
    const code = vi.fn().mockRejectedValue(new Error('The shop is down.'));
    const link = openContest({ rewards: [{ score: 1, code }], onError() {} });
    const game = await mountClicker({ contest: link.address });
    await game.begin();
    game.finish(1);
    await game.shows(/Rank 1[^]*Your code is on its way./);
    code.mockResolvedValue('LATE-1');
    expect(await game.shows('LATE-1')).toBeTruthy();
  });
});

describe('other props', () => {
  test.each([
    ['seed', 1],
    ['getSeed', () => 1],
    ['speed', 2],
    ['pilots', [idle]],
    ['autoSave', true],
    ['resume', '{}'],
  ])('%s contradicts a contest, and is refused by name', (name, value) => {
    const game = renderGame(SnakeGame, { contest: '/none', [name]: value, onError() {} });
    expect(game.text()).toContain(`${name} cannot be used with contest`);
  });

  test("another game's contest is an error", async () => {
    const game = await mount(SnakeGame, { contest: openContest().address, onError() {} });
    await until(() => game.find('[role=alert]'));
    expect(game.text()).toContain('This contest is played with clicker, not snake.');
  });

  test('rule props, fit, attract and storageKey do not get a snake refused', async () => {
    const link = openContest({ game: snake, options: { columns: 9, rows: 7, tickMs: 30 } });
    const onError = vi.fn();
    const props = { columns: 30, fit: true, attract: idle, storageKey: 'site', onError };
    const game = await mount(SnakeGame, { contest: link.address, ...props });
    game.ref.current.start();
    await until(() => game.text().includes('Rank 1 of 1'));
    expect(game.frame().options).toMatchObject({ columns: 9, rows: 7 });
    expect(onError.mock.calls.map(([{ message }]) => message)).toEqual([
      "The contest's rules overrule these props: columns.",
    ]);
  });

  test('a game in step mode that outruns the clock is sent once it could have been played', async () => {
    const link = openContest({ options: { tickMs: 500 } });
    const game = await mountClicker({ contest: link.address, controls: { stepMode: true } });
    await game.begin();
    game.finish(5);
    await game.shows('Rank 1 of 1');
    expect(sentOf(link, 'enter')).toHaveLength(1);
  });

  test('step mode contradicts a limit on pausing', async () => {
    const link = openContest({ maxPauseMs: 1000 });
    const props = { contest: link.address, controls: { stepMode: true }, onError() {} };
    const game = await mountClicker(props);
    expect(await game.shows('controls.stepMode cannot be used')).toBeTruthy();
  });

  test('undo works in mid-game, and not once the game is entered', async () => {
    const puzzle = defineGame({
      id: 'puzzle',
      turns: true,
      undo: true,
      actions: { click: 'queued' },
      tiles: { dot: '*' },
      options: clicker.options,
      init: () => ({ score: 0 }),
      step: (state) => void state.score++,
      status: ({ score }) => ({ scores: [score], outcome: score === 3 ? 'won' : undefined }),
    });
    const link = openContest({ game: puzzle, options: {} });
    const game = await mount(Game, { game: puzzle, contest: link.address });
    const { start, press, undo } = game.ref.current;
    start();
    await until(() => game.phase() === 'playing');
    press('click');
    expect(undo()).toBe(true);
    for (let move = 0; move < 3; move++) press('click');
    expect([undo(), game.phase()]).toEqual([false, 'over']);
    await expect.poll(link.scores, PATIENT).toEqual([3]);
  });
});
