// What a visitor is told of a contest is true, and nothing is offered that cannot be had.
import { describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { clicker } from '../server/clicker.js';
import {
  backOnline,
  hung,
  leavePage,
  losingAnswers,
  mountClicker,
  offline,
  openContest,
  takeClock,
} from './setup/contest.js';
import { settle, until } from './setup/mount.js';
import { setHidden } from './setup/tab.js';

const PATIENT = { timeout: 15_000 };
const coupon = (score) => ({ score, label: `${score}0% off`, codes: [`CODE-${score}`] });
const starts = (link) => link.sent.filter(({ action }) => action === 'start');

/** The clicker stands still until it is told to move. */
const visit = (link, props) =>
  mountClicker({ contest: link.address, controls: { stepMode: true }, onError() {}, ...props });

async function play(link, points, props) {
  const game = await visit(link, props);
  await game.begin();
  game.score(points);
  return game;
}

describe('a game whose end the visitor did not see', () => {
  test.each(['closed', 'crashed'])(
    'is told on the next visit, if its tab %s, and can be named',
    async (how) => {
      const link = openContest({ attempts: 3 });
      const game = await play(link, 5);
      await until(() => localStorage[`grid-arcade:contest:${link.address}`].includes('"score":5'));
      const next = await visit(leavePage(link, game, how));
      await next.shows(/Your last game counted, with a score of 5[^]*Games left: 2[^]*Best 5/);
      await userEvent.type(next.find('input'), 'Ann{Enter}');
      await expect
        .poll(link.contest.leaderboard, PATIENT)
        .toMatchObject([{ name: 'Ann', score: 5 }]);
    },
  );

  test('is not told again once its end screen has been seen', async () => {
    const link = openContest();
    const game = await play(link, 2);
    game.finish();
    await game.shows('Rank 1 of 1');
    await settle();
    const next = await visit(leavePage(link, game));
    await next.shows('Best 2');
    expect(next.text()).not.toContain('Your last game');
  });

  test('says for which day it came too late', async () => {
    const { now, set } = takeClock();
    const link = openContest({ period: 'daily', now });
    const game = await play(link, 4);
    link.network = offline;
    game.finish();
    const later = Object.assign(leavePage(link, game), { network: undefined });
    set('2031-03-02T12:00Z');
    const next = await visit(later);
    await next.shows(
      'Your last game scored 4. Your score arrived too late to be ranked for March 1.',
    );
    expect(next.text()).not.toContain('Best');
  });
});

test("a game across midnight says which day it counted for, and Best is the new day's", async () => {
  const { now, set } = takeClock();
  set('2031-03-01T23:59Z');
  const game = await play(openContest({ period: 'daily', now }), 4, { leaderboard: {} });
  set('2031-03-02T00:00:30Z');
  game.finish();
  await game.shows(/Your score counted for March 1[^]*No scores yet/);
  expect(game.text()).not.toMatch(/best/i);
});

describe('an attempt', () => {
  test('whose game never moved is given back, again and again', async () => {
    let link = openContest({ attempts: 1 });
    for (let reloads = 0; reloads < 3; reloads++) {
      const game = await visit(link);
      await game.shows('Games left: 1');
      await game.begin();
      link = leavePage(link, game);
    }
    const game = await play(link, 2);
    game.finish();
    await game.shows(/Rank 1 of 1[^]*You have no games left/);
    expect(await link.scores()).toEqual([2]);
  });

  test('whose answer was lost is given back, though the page had slept through midnight', async () => {
    const { now, set } = takeClock();
    const link = openContest({ attempts: 3, period: 'daily', now });
    const game = await play(link, 1);
    game.finish();
    await game.shows(/Rank 1 of 1[^]*Games left: 2/);
    set('2031-03-02T12:00Z');
    link.network = losingAnswers;
    (await game.button('Play again')).click();
    await game.shows('cannot be reached');
    const next = await visit(Object.assign(leavePage(link, game), { network: undefined }));
    await next.shows('Games left');
    expect(next.text()).toContain('Games left: 3');
  });

  test.each([
    ['never arrived', offline, '2031-03-01T13:00Z'],
    ["was yesterday's", losingAnswers, '2031-03-02T12:00Z'],
  ])('that %s does not hide a game on another device', async (_, network, later) => {
    const { now, set } = takeClock();
    const link = openContest({ attempts: 3, period: 'daily', player: () => ({ id: 'ann' }), now });
    const game = await visit(link);
    await game.shows('Games left: 3');
    link.network = network;
    (await game.button('Play')).click();
    await game.shows('cannot be reached');
    set(later);
    await link.addRival('Ann', 1);
    const next = await visit(Object.assign(leavePage(link, game), { network: undefined }));
    await next.shows('Games left');
    expect(next.text()).toContain('Games left: 2');
  });

  test('that is the last begins, though the answer to the game before counts it as gone', async () => {
    const link = openContest({ attempts: 2 });
    const game = await play(link, 1);
    const [spent, entered] = [Promise.withResolvers(), Promise.withResolvers()];
    link.network = async ({ action }, pass) => {
      if (action === 'enter') await spent.promise;
      const answer = await pass();
      if (action === 'enter') void settle(50).then(entered.resolve);
      if (action === 'start') spent.resolve();
      if (action === 'start') await entered.promise;
      return answer;
    };
    game.finish();
    await game.begin('Play again');
    game.finish(2);
    await game.shows('You have no games left');
    await expect.poll(link.scores, PATIENT).toEqual([2, 1]);
  });

  test('that waits for its first move in one tab is not taken by another', async () => {
    const link = openContest({ attempts: 2 });
    const first = await play(link, 0);
    const second = await play(link.inNewPage(), 1);
    second.finish();
    first.finish(3);
    await expect.poll(async () => (await link.scores()).sort(), PATIENT).toEqual([1, 3]);
  });

  test('is spent by Play, and by no tap beside it, arrow or stray Space', async () => {
    const link = openContest({ attempts: 3 });
    const game = await visit(link);
    await game.shows('Games left: 3');
    await userEvent.click(game.find('.ga-title'));
    await userEvent.keyboard('{ArrowUp}');
    expect([game.phase(), starts(link)]).toEqual(['ready', []]);
    await game.begin();
    game.finish(1);
    await until(() => game.text().includes('Rank 1') && !game.find('[data-guarded]'));
    await userEvent.keyboard(' ');
    expect([game.phase(), starts(link).length]).toEqual(['over', 1]);
  });
});

describe('nothing is offered that cannot be had', () => {
  test('a reward that has run out', async () => {
    const link = openContest({ rewards: [coupon(1), coupon(5)] });
    await link.addRival('First', 1);
    const game = await visit(link);
    await game.shows('Score 5 to earn: 50% off');
    expect(game.text()).not.toContain('10% off');
  });

  test('a new game in the pause of the last', async () => {
    const game = await play(openContest({ attempts: 1 }), 1);
    game.ref.current.pause();
    await game.button('Resume');
    expect(game.text()).not.toContain('New game');
  });

  test('anything, a week after the close', async () => {
    const { now, set } = takeClock();
    const terms = { period: 'daily', attempts: 3, rewards: [coupon(9)] };
    const link = openContest({ ...terms, closes: new Date('2031-03-01T18:00Z'), now });
    const game = await play(link, 2);
    game.finish();
    await game.shows('Rank 1 of 1');
    await settle();
    const later = leavePage(link, game);
    set('2031-03-08T12:00Z');
    const next = await visit(later, { leaderboard: {} });
    await next.shows(/The contest has ended[^]*rank 1 of 1[^]*Final results[^]*March 1/);
    expect(next.text()).not.toMatch(/Games left|Today|to earn|Use |Play\b/);
    expect(next.find('input')).toBeNull();
  });
});

describe('after an outage', () => {
  test('under a limit on pausing, no pause is blamed and no code is promised', async () => {
    const { now, set } = takeClock();
    const link = openContest({ maxPauseMs: 60_000, rewards: [coupon(1)], now });
    const game = await play(link, 0, { controls: {} });
    link.network = offline;
    game.finish(1);
    await game.shows(/It counts only if it arrives soon[^]*Not confirmed yet/);
    set('2031-03-01T12:10Z');
    backOnline(link);
    await game.shows('Your score could not be sent in time, and did not count.');
    expect(game.text()).not.toMatch(/paused|on its way|Not confirmed|Best/);
  });

  test('a name that is refused stays in its field, with the reason', async () => {
    const link = openContest({ checkName: (name) => name !== 'Rude' });
    const game = await play(link, 1);
    link.network = offline;
    game.finish();
    await userEvent.type(
      await until(() => !game.find('[data-guarded]') && game.find('input')),
      'Rude{Enter}',
    );
    await game.button('Change name: Rude');
    backOnline(link);
    await game.shows('Please choose another name.');
    expect(game.find('input').value).toBe('Rude');
  });

  test('the notice of a server that hung goes by itself', async () => {
    const link = openContest({ attempts: 3 });
    const game = await visit(link);
    await game.shows('Games left: 3');
    const { promise, reject } = Promise.withResolvers();
    link.network = () => Promise.race([hung(), promise]);
    (await game.button('Play')).click();
    await until(() => starts(link).length);
    reject(new DOMException('Timed out', 'TimeoutError'));
    await game.shows('cannot be reached');
    link.network = undefined;
    await until(() => !game.text().includes('cannot be reached'));
    expect(game.text()).toContain('Games left: 3');
  });
});

test('each code stands once on the page, in every phase', async () => {
  const game = await play(openContest({ rewards: [coupon(1), coupon(2)] }), 2, { leaderboard: {} });
  const codes = () =>
    game
      .text()
      .match(/CODE-\d/g)
      ?.sort();
  const { pause, reset } = game.ref.current;
  for (const change of [() => {}, pause, game.finish, reset]) {
    change();
    await settle();
    await expect.poll(codes, PATIENT).toEqual(['CODE-1', 'CODE-2']);
  }
});

test('a reward by chance is offered as one, and bad luck is told', async () => {
  const link = openContest({ rewards: [{ ...coupon(1), chance: 1e-9 }] });
  const game = await visit(link);
  await game.shows('Score 1 for a chance to win: 10% off');
  await game.begin();
  game.finish(1);
  expect(await game.shows(/10% off\s+No luck this time/)).toBeTruthy();
});

describe('where a score can fall', () => {
  /** Giving up costs a point. */
  const game = {
    ...clicker,
    status: (state) => ({ ...clicker.status(state), scores: [state.score - Number(state.over)] }),
  };
  const props = { game, art: { labels: { rewardRule: 'Rewards stay.' } } };

  test.each([
    ['online', undefined],
    ['offline', offline],
  ])('a reward that was reached %s stays, and the end card says so', async (_, network) => {
    const link = openContest({ game, rewards: [coupon(2)] });
    const page = await play(link, 0, props);
    link.network = network;
    page.finish(2);
    backOnline(link);
    await page.shows(/Rank 1[^]*CODE-2\s+Rewards stay/);
    expect(await link.scores()).toEqual([1]);
  });

  test('a game that ends above its reward does not say so', async () => {
    const page = await play(openContest({ game, rewards: [coupon(2)] }), 3, props);
    page.finish();
    await page.shows(/Rank 1[^]*CODE-2/);
    expect(page.text()).not.toContain('Rewards stay');
  });
});

describe("a reward whose day's share has gone", () => {
  async function visitAfterRival(settings) {
    const clock = takeClock();
    const rewards = [{ ...coupon(1), codes: ['FIRST', 'SECOND'], perDay: 1 }];
    const link = openContest({ rewards, attempts: 3, now: clock.now, ...settings });
    await link.addRival('Ann', 1);
    const game = await visit(link);
    await game.shows('Games left: 3');
    return { game, clock };
  }

  test('is said to be back at midnight, and is offered again then', async () => {
    const { game, clock } = await visitAfterRival();
    const format = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' };
    const midnight = new Date('2031-03-02T00:00Z').toLocaleString(undefined, format);
    expect(game.find('.ga-prize').textContent).toBe(`10% off: more from ${midnight}`);
    setHidden(true);
    clock.set('2031-03-02T00:01Z');
    setHidden(false);
    await game.shows('Score 1 to earn: 10% off');
    expect(game.text()).not.toContain('more from');
  });

  test('is not mentioned if the contest ends first', async () => {
    const { game } = await visitAfterRival({ closes: new Date('2031-03-01T20:00Z') });
    expect(game.text()).not.toContain('10% off');
  });
});

test('a code that is held back is not said to be on its way', async () => {
  const rewards = [{ ...coupon(1), codes: ['FIRST', 'SECOND'] }];
  const link = openContest({ rewards, limits: { networkCodes: 1 }, address: () => '203.0.113.7' });
  await link.addRival('Neighbour', 1);
  const game = await play(link, 1);
  game.finish();
  expect(await game.shows(/10% off\s+This network has had its codes for today/)).toBeTruthy();
});

test('onEntry and onReward hear once of each, also after a reload, and may throw', async () => {
  const link = openContest({ rewards: [coupon(1)] });
  const fail = () => {
    throw new Error('No analytics.');
  };
  const hooks = { onEntry: vi.fn(fail), onReward: vi.fn(fail) };
  const game = await play(link, 0, hooks);
  link.network = offline;
  game.score(2);
  const later = Object.assign(leavePage(link, game), { network: undefined });
  const next = await visit(later, hooks);
  await next.shows(/counted, with a score of 2[^]*CODE-1/);
  await (await visit(leavePage(later, next), hooks)).shows('CODE-1');
  expect(hooks.onEntry.mock.calls).toEqual([
    [{ entry: expect.any(String), score: 2, rank: 1, late: false }],
  ]);
  expect(hooks.onReward.mock.calls).toMatchObject([[{ score: 1, code: 'CODE-1' }]]);
});

test("the Enter that confirms a composed word, in Safari's order of events, sends no name", async () => {
  const link = openContest();
  const game = await play(link, 1);
  game.finish();
  const field = await until(() => !game.find('[data-guarded]') && game.find('input'));
  await userEvent.fill(field, 'やま');
  field.dispatchEvent(new CompositionEvent('compositionend', { bubbles: true, data: 'やま' }));
  field.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, key: 'Enter', keyCode: 229 }));
  await userEvent.keyboard('da{Enter}');
  await game.button('Change name: やまda');
  expect(link.sent.filter(({ action }) => action === 'name')).toHaveLength(1);
});
