import { SnakeGame } from 'grid-arcade';
import { snake, snakePilot, toShareCode } from 'grid-arcade/engine';
import { StrictMode } from 'react';
import { HashRouter, Route, Routes } from 'react-router';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { record } from '../../src/stories/replays/record.js';
import { clicks } from '../server/clicker.js';
import { mountClicker, openContest } from './setup/contest.js';
import { mount, until } from './setup/mount.js';

const address = location.href;
afterEach(() => history.replaceState(null, '', address));

const ghostOf = (score, options = {}) => clicks(score, { seed: 'theirs', rules: { options } });
const visit = (link) => history.replaceState(null, '', link);

describe('a ghost', () => {
  test('is raced on its seed and by its rules, and moves tick for tick', async () => {
    const ghost = record(snake, { seed: 7, columns: 12, rows: 9, edges: 'wrap' }, snakePilot(), 60);
    const props = {
      ghost,
      renderer: 'dom',
      smooth: false,
      fit: true,
      controls: { stepMode: true },
    };
    const game = await mount(SnakeGame, props, { wrapper: StrictMode });
    game.ref.current.start();
    await until(() => game.phase() === 'playing' && game.find('.ga-ghost'));
    expect(game.frame()).toMatchObject({ seed: 7, options: { columns: 12, edges: 'wrap' } });
    const before = game.find('.ga-ghost').innerHTML;
    game.step(3);
    expect(game.find('.ga-ghost').innerHTML).not.toBe(before);
    game.ref.current.restart();
    expect(game.frame().seed).toBe(7);

    game.update({ ghost: undefined, fit: false });
    await until(() => !game.find('.ga-ghost'));
    expect(game.frame().options.edges).not.toBe('wrap');
  });

  test.each([
    [4, 'You beat the ghost’s 3!'],
    [3, 'You are level with the ghost.'],
    [2, 'The ghost wins with 3.'],
  ])('has its score in the bar, and a verdict on %i', async (score, verdict) => {
    const game = await mountClicker({ ghost: ghostOf(3) });
    await game.shows('Race the ghost, and beat 3.');
    await game.begin();
    expect(game.find('.ga-score').innerText).toContain('To beat: 3');
    game.finish(score);
    await game.shows(verdict);
  });

  test('that is damaged leaves a plain game and a sentence, and the site gets the cause', async () => {
    const onError = vi.fn();
    const game = await mountClicker({ ghost: ghostOf(3).slice(0, -12), onError });
    await game.shows('That game cannot be raced here');
    expect(onError.mock.calls[0][0].message).toMatch(/cut short/);
    expect(game.text()).not.toMatch(/cut short/);
    await game.begin();
    game.score(1);
    await until(() => !game.text().includes('cannot be raced'));
  });

  test("by other rules does not raise the site's best score", async () => {
    const game = await mountClicker({ ghost: ghostOf(1, { points: 50 }), storageKey: 'site' });
    await game.begin();
    game.finish(1);
    game.update({ ghost: undefined });
    await until(() => game.phase() === 'ready');
    expect(game.text()).not.toContain('50');
  });
});

describe('a challenge', () => {
  async function share(props, options) {
    const game = await mountClicker({ challenge: true, ...props }, options);
    await game.begin();
    game.finish(5);
    (await game.button('Challenge a friend')).click();
    return game;
  }

  test('goes to the share sheet, and its link races the game', async () => {
    const sheet = vi.fn();
    vi.stubGlobal('navigator', { share: sheet });
    const game = await share();
    const [{ url, text }] = await until(() => sheet.mock.calls[0]);
    const { seed } = game.frame();
    expect(text).toBe('I scored 5. Can you beat that?');
    game.unmount();

    visit(url);
    const friend = await mountClicker({ challenge: true });
    await friend.shows('Race the ghost, and beat 5.');
    await friend.begin();
    expect(friend.frame().seed).toBe(seed);
  });

  test("spends none of a contest's attempts if its entry turns out to be gone", async () => {
    const link = openContest({ attempts: 3 });
    const { promise, resolve } = Promise.withResolvers();
    link.network = ({ action }) => (action === 'watch' ? promise : undefined);
    const actions = () => link.sent.map(({ action }) => action);
    visit('#?challenge=entry.gone123');
    const game = await mountClicker({ contest: link.address, challenge: true, onError() {} });
    await until(() => actions().includes('watch'));
    await game.button('Play').then((play) => play.click());
    resolve();
    await game.shows('Games left: 3');
    expect([game.phase(), actions().includes('start')]).toEqual(['ready', false]);
  });

  test('is copied where there is no sheet, and keeps a route in the hash', async () => {
    const writeText = vi.fn();
    vi.stubGlobal('navigator', { clipboard: { writeText } });
    const game = await share({ challenge: '/shop?page=2#/games' });
    await game.button('Link copied');
    const code = toShareCode(game.ref.current.getReplay());
    expect(writeText.mock.calls).toEqual([
      [`${location.origin}/shop?page=2#/games?challenge=${code}`],
    ]);
  });

  test('is shown where there is no clipboard either', async () => {
    vi.stubGlobal('navigator', {});
    const game = await share();
    expect((await until(() => game.find('input'))).value).toMatch(/#\/\?challenge=ga2\./);
  });

  test("from a hash router's home, opened without a hash, is a race there", async () => {
    const wrapper = ({ children }) => (
      <HashRouter>
        <Routes>
          <Route path="/" element={children} />
        </Routes>
      </HashRouter>
    );
    const sheet = vi.fn();
    vi.stubGlobal('navigator', { share: sheet });
    const game = await share({}, { wrapper });
    const [{ url }] = await until(() => sheet.mock.calls[0]);
    game.unmount();
    visit(url);
    const friend = await mountClicker({ challenge: true }, { wrapper });
    expect(await friend.shows('Race the ghost, and beat 5.')).toBeTruthy();
  });

  test('in a contest is short, and says who has sent it', async () => {
    const link = openContest();
    const props = { contest: link.address, challenge: true, playerName: 'Ann' };
    const game = await mountClicker({ ...props, leaderboard: {} });
    await game.begin();
    game.finish(5);
    await game.shows(/Rank 1 of 1[^]*Ann/);
    const sheet = vi.fn();
    vi.stubGlobal('navigator', { share: sheet });
    (await game.button('Challenge a friend')).click();
    const [{ url }] = await until(() => sheet.mock.calls[0]);
    expect(new URL(url).hash.length).toBeLessThan(60);
    game.unmount();
    visit(url);
    expect(await (await mountClicker(props)).shows('Ann challenges you: beat 5.')).toBeTruthy();
  });

  test("cannot choose the site's rules", async () => {
    visit(`#challenge=${ghostOf(1, { points: 99 })}`);
    const game = await mountClicker({ challenge: true, onError() {} });
    await game.shows('That game cannot be raced here');
    expect(game.frame().options.points).toBe(1);
  });

  test.each([
    [{ columns: 14, rows: 28 }, true],
    [{ columns: 60, rows: 60 }, false],
  ])('on a board that fits its room, keeps a likely size alone: %o', async (size, raced) => {
    visit(`#challenge=${record(snake, size, snakePilot(), 5)}`);
    const game = await mount(SnakeGame, { challenge: true, fit: true, onError() {} });
    await until(() => game.root.textContent.match(raced ? 'Race the ghost' : 'cannot be raced'));
    expect(game.frame().options.columns === size.columns).toBe(raced);
  });

  test('is left alone by another game on the page', async () => {
    visit(`#challenge=${ghostOf(1)}`);
    const game = await mount(SnakeGame, { challenge: true, autoStart: true });
    await until(() => game.phase() !== 'ready');
    expect(game.text()).not.toMatch(/race/i);
  });

  test("is no entry on a contest's page, and can be left for a ranked game", async () => {
    const link = openContest({ attempts: 1 });
    visit(`#challenge=${ghostOf(2, { tickMs: 20 })}`);
    const game = await mountClicker({ contest: link.address, challenge: true });
    await game.shows('A race does not count for the contest.');
    await game.begin();
    game.finish(9);
    await game.shows(/You beat the ghost[^]*does not count for the contest/);
    (await game.button('Leave the race')).click();
    await game.shows('Games left: 1');
    expect([location.hash, game.text().includes('Best')]).toEqual(['', false]);
    await game.begin();
    game.finish(1);
    await game.shows('Rank 1 of 1');
    expect(await link.scores()).toEqual([1]);
  });
});
