import { createGameStore, doodle, plane, snake, toShareCode, toText } from 'grid-arcade/engine';
import { describe, expect, test, vi } from 'vitest';
import { doodleArt } from '../../src/looks/doodle/art.js';
import { coins } from '../fixtures/released/coins.js';
import { createBrowser, createDisk, diary, wait } from './tabs.js';

/** A browser in which a game has been left at this text. */
async function leftAt(text, props = {}) {
  const browser = createBrowser();
  const tab = await browser.visit(props);
  tab.play(text);
  tab.close();
  return browser;
}

/** The replay of a game that was played elsewhere. */
function replayOf(text, { seed = 1, byPilot = false } = {}) {
  const store = createGameStore(diary, { seed });
  store.start();
  for (const letter of text) {
    if (!byPilot) store.press(letter);
    store.step(byPilot ? [() => ({ pressed: [letter] })] : []);
  }
  return store.getReplay();
}

async function openOther(tab) {
  tab.session.openOtherGame();
  await wait();
  return tab.text();
}

describe('when a game is saved', () => {
  test('a closing tab has written it before any promise could settle', async () => {
    const { openTab, visit } = createBrowser();
    const tab = openTab();
    tab.play('abc');
    tab.close();
    const next = await visit();
    expect([next.text(), next.screen().phase, next.screen().best]).toEqual(['abc', 'paused', 3]);
  });

  test('one that is played while the code for restoring is on its way is kept too', async () => {
    const { openTab, visit } = await leftAt('aaaa');
    const tab = openTab();
    tab.play('bb');
    expect(tab.screen().isRestoring).toBe(true);
    tab.close();
    const next = await visit();
    expect([next.text(), await openOther(next)]).toEqual(['aaaa', 'bb']);
  });

  test('a tab that is killed in play loses a few seconds at most', async () => {
    const { visit } = createBrowser();
    const tab = await visit();
    tab.play('abc');
    await wait(4000);
    tab.play('d');
    tab.kill();
    expect((await visit()).text()).toBe('abc');
  });

  test('a remote storage gets few requests, though each point renders the page again', async () => {
    const remote = createDisk({ delay: () => 10 });
    const tab = await createBrowser().visit({ storage: remote.storage() }, 100);
    for (let point = 0; point < 200; point++) {
      tab.play('a');
      tab.update({ storage: remote.storage() });
      await vi.advanceTimersByTimeAsync(50);
    }
    tab.pause();
    await wait(100);
    expect(tab.text()).toHaveLength(200);
    expect(JSON.parse(remote.values.get(remote.keyOf('best'))).best).toBe(200);
    expect(remote.writes).toBeLessThan(10);
    expect(remote.reads).toBeLessThan(40);
  });

  test('moves that were taken back stay taken back', async () => {
    const { visit } = await leftAt('abcd');
    const tab = await visit();
    tab.undo();
    tab.undo();
    tab.close();
    const next = await visit();
    expect([next.text(), next.screen().hasOtherGame]).toEqual(['ab', false]);
  });
});

describe('two tabs', () => {
  test.each([
    ['plays on', 'cd', 'abcd'],
    ['finishes', 'c.', ''],
  ])('one that only looks changes nothing, while the other %s', async (_, more, expected) => {
    const { visit } = await leftAt('ab');
    const [idle, busy] = [await visit(), await visit()];
    busy.play(more);
    busy.close();
    idle.close();
    expect((await visit()).text()).toBe(expected);
  });

  test('if both play one seed, the furthest comes back and the other is offered', async () => {
    const { visit } = createBrowser();
    const [first, second] = [await visit({ seed: 1 }), await visit({ seed: 1 })];
    first.play('aaaa');
    first.close();
    second.play('bb');
    second.close();
    const next = await visit({ seed: 1 });
    expect([next.text(), await openOther(next)]).toEqual(['aaaa', 'bb']);
    next.close();
    expect((await visit({ seed: 1 })).text()).toBe('bb');
  });

  test('New game in one that is out of date leaves the progress of the other', async () => {
    const { visit } = await leftAt('ab');
    const [stale, busy] = [await visit(), await visit()];
    busy.play('cd');
    busy.close();
    stale.restart();
    stale.close();
    expect((await visit()).text()).toBe('abcd');
  });
});

describe('a slow read', () => {
  async function slowVisit(props = {}) {
    const { disk, openTab } = await leftAt('aaaa');
    disk.delay = () => 1000;
    return { disk, openTab, tab: openTab({ storage: disk.storage(), ...props }) };
  }

  test('leaves the game that was begun meanwhile, and offers the old one', async () => {
    const { tab } = await slowVisit();
    tab.play('b');
    tab.pause();
    await wait(5000);
    expect([tab.text(), tab.screen().hasOtherGame]).toEqual(['b', true]);
    expect([await openOther(tab), await openOther(tab)]).toEqual(['aaaa', 'b']);
  });

  test('replaces a game that only autoStart has moved', async () => {
    const { tab } = await slowVisit({ autoStart: true });
    tab.step();
    await wait(1000);
    await wait(5000);
    expect(tab.screen()).toMatchObject({ phase: 'paused', hasOtherGame: false });
    expect(tab.text()).toBe('aaaa');
  });
});

describe('a game that comes back', () => {
  test('is paused under paused={false}, and the site is told', async () => {
    const onPausedChange = vi.fn();
    const tab = await (await leftAt('ab')).visit({ paused: false, onPausedChange });
    tab.update({});
    expect([tab.screen().phase, onPausedChange.mock.calls]).toEqual(['paused', [[true]]]);
    tab.update({ paused: true });
    tab.update({ paused: false });
    expect(tab.screen().phase).toBe('playing');
  });

  test('is not raced by autoStart', async () => {
    const onStart = vi.fn();
    const tab = await (await leftAt('ab')).visit({ autoStart: true, onStart });
    expect([tab.text(), tab.screen().phase, onStart.mock.calls]).toEqual(['ab', 'paused', []]);
  });

  test('keeps its size where the board fits its room', async () => {
    const { visit } = createBrowser();
    const phone = await visit({ fit: true });
    phone.session.setRoom({ width: 300, height: 600 });
    phone.reset();
    phone.play('ab');
    phone.close();
    const desktop = await visit({ fit: true });
    expect([desktop.text(), desktop.screen().best]).toEqual(['ab', 2]);
    expect(desktop.frame().options).toEqual(phone.frame().options);
    expect(desktop.frame().options.rows).toBeGreaterThan(9);
  });

  const released = import.meta.glob('../fixtures/released/*.json', { eager: true });
  test.each(Object.entries(released))('opens whole from %s', async (_, fixture) => {
    const { props, storageKey, stored, board, ticks, best = 0 } = fixture;
    const { disk, visit } = createBrowser();
    for (const [key, value] of Object.entries(stored)) disk.values.set(key, value);
    const game = { snake, plane, doodle, coins }[fixture.game];
    const tab = await visit({ game, storageKey, ...props });
    while (tab.screen().isRestoring) await wait(1);
    expect([tab.frame().tick, tab.screen().best]).toEqual([ticks, best]);
    expect(toText(tab.frame()).split('\n')).toEqual(board);

    tab.step();
    tab.close();
    expect([...disk.values.keys()].sort()).toEqual(Object.keys(stored).sort());
    const { replay, others } = JSON.parse(disk.values.get(disk.keyOf('save')));
    expect([replay.ticks, others]).toEqual([ticks + 1, undefined]);
  });
});

describe('resume', () => {
  const resume = toShareCode(replayOf('ab'));

  test.each([
    ['playing on', (tab) => tab.play('c'), 'abc'],
    ['an undo', (tab) => tab.undo(), 'a'],
    ['a new game', (tab) => (tab.reset(), tab.play('d')), 'd'],
  ])('with autoSave gives the later state after %s', async (_, go, expected) => {
    const { visit } = createBrowser();
    const tab = await visit({ resume });
    go(tab);
    tab.close();
    const next = await visit({ resume });
    await wait();
    expect(next.text()).toBe(expected);
  });

  test('wins over a saved game that has nothing to do with it, which is offered', async () => {
    const tab = await (await leftAt('dddd')).visit({ resume });
    await wait();
    expect([tab.text(), await openOther(tab)]).toEqual(['ab', 'dddd']);
  });

  test("does not make a pilot's points a person's", async () => {
    const resume = toShareCode(replayOf('abc', { byPilot: true }));
    const tab = await createBrowser().visit({ resume });
    tab.play('d.');
    expect([tab.text(), tab.screen().best]).toEqual(['abcd.', 0]);
  });

  test('refuses another seed than the prop', async () => {
    const tab = await createBrowser().visit({ resume, seed: 2, onError() {} });
    expect([tab.text(), tab.screen().error]).toEqual(['', expect.stringMatching(/seed must be 2/)]);
  });
});

describe('a change of location', () => {
  test.each([
    ['storageKey', { storageKey: 'bob' }, { storageKey: 'site' }],
    ['storageKey to none', { storageKey: undefined }, { storageKey: 'site' }],
    ['rules', { columns: 5 }, { columns: undefined }],
    ['storage', { storage: createDisk().storage() }, { storage: undefined }],
  ])('%s: the game stays where it began', async (_, away, back) => {
    const tab = await createBrowser().visit();
    tab.play('aaa');
    tab.update(away);
    await wait();
    expect([tab.text(), tab.screen().best]).toEqual(['', 0]);
    if (away.storageKey !== undefined) tab.play('cccc');
    tab.update(back);
    await wait();
    expect([tab.text(), tab.screen().best]).toEqual(['aaa', 3]);
  });

  test.each([
    ['works', () => false],
    ['is full', (method) => method === 'setItem'],
    ['fails for good', () => true],
  ])("another visitor's inline storage is told apart, where the first %s", async (_, fails) => {
    const [ann, bob] = [createDisk(), createDisk()];
    const tab = await createBrowser().visit({ storage: ann.storage() });
    tab.play('aaa');
    tab.pause();
    ann.fails = fails;
    tab.update({ storage: bob.storage() });
    await wait(5000);
    expect([tab.text(), tab.screen().best]).toEqual(['', 0]);
    expect([bob.keyOf('save'), bob.keyOf('best')]).toEqual([undefined, undefined]);
  });

  test.each([
    ['is full', (method) => method === 'setItem'],
    ['fails', () => true],
  ])('an inline storage that %s is still the same one', async (_, fails) => {
    const disk = createDisk({ fails });
    const tab = await createBrowser().visit({ storage: disk.storage() });
    tab.play('aaa');
    tab.update({ storage: disk.storage() });
    await wait(60_000);
    expect([tab.text(), tab.screen().phase]).toEqual(['aaa', 'playing']);
  });
});

describe('storage in trouble', () => {
  test.each(['', '{"version":1,"be', 'null', '{"version":1,"best":"1"}', '[]'])(
    '%j is set aside, and storing goes on',
    async (text) => {
      const { disk, visit } = await leftAt('a');
      const keys = [disk.keyOf('best'), disk.keyOf('save')];
      for (const key of keys) disk.values.set(key, text);
      const tab = await visit();
      tab.play('bb');
      tab.close();
      const next = await visit();
      expect([next.text(), next.screen().best]).toEqual(['bb', 2]);
      expect(keys.map((key) => disk.values.get(`${key}:unreadable`))).toEqual([text, text]);
    },
  );

  test.each([
    { version: 2, games: [] },
    { version: 1, replay: { ...replayOf('a'), version: 3 } },
  ])('what a newer release wrote stays, and the visitor is told', async (value) => {
    const { disk, visit } = await leftAt('a');
    disk.values.set(disk.keyOf('save'), JSON.stringify(value));
    const tab = await visit();
    tab.play('bb');
    tab.pause();
    expect(JSON.parse(disk.values.get(disk.keyOf('save')))).toEqual(value);
    expect(tab.screen().notice).toBe('notSaved');
  });

  test('a game that no longer plays is kept, behind the next', async () => {
    const { disk, visit } = await leftAt('a');
    const replay = { ...replayOf('aa.'), ticks: 50 };
    disk.values.set(disk.keyOf('save'), JSON.stringify({ version: 1, replay }));
    const onError = vi.fn();
    const tab = await visit({ onError });
    tab.play('bb');
    tab.close();
    expect((await visit()).text()).toBe('bb');
    expect(JSON.parse(disk.values.get(disk.keyOf('save'))).others).toEqual([{ replay }]);
    expect(onError).toHaveBeenCalledOnce();
  });

  test('the visitor is told while it is full, and no longer', async () => {
    const { disk, visit } = createBrowser();
    const tab = await visit();
    disk.fails = (method) => method === 'setItem';
    tab.play('a');
    await wait(4000);
    expect(tab.screen().notice).toBe('notSaved');
    disk.fails = () => false;
    tab.play('b');
    await wait(4000);
    expect(tab.screen().notice).toBeUndefined();
  });

  test('a request that is never answered is made again', async () => {
    const disk = createDisk({ delay: () => 1e9 });
    const tab = await createBrowser().visit({ storage: disk.storage() });
    tab.play('a');
    await wait(15_000);
    expect(tab.screen().notice).toBe('notSaved');
    disk.delay = () => 1;
    await wait(30_000);
    expect([tab.screen().notice, disk.keyOf('save')]).toEqual([undefined, expect.any(String)]);
  });
});

describe('a picture', () => {
  const props = { game: doodle, art: doodleArt };

  test('is set aside by New game, and can be opened again', async () => {
    const { visit } = createBrowser();
    const tab = await visit(props);
    tab.play(['up', 'left', 'down']);
    const picture = toText(tab.frame());
    tab.reset();
    tab.close();
    const next = await visit(props);
    expect(next.screen()).toMatchObject({ phase: 'ready', hasOtherGame: true });
    await openOther(next);
    expect(toText(next.frame())).toBe(picture);
  });

  test('comes back past 500,000 ticks, in slices', async () => {
    vi.useRealTimers().useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { disk, visit } = createBrowser();
    const tab = await visit(props);
    tab.play(['up']);
    tab.close();
    const saved = JSON.parse(disk.values.get(disk.keyOf('save')));
    saved.replay.ticks = 500_001;
    disk.values.set(disk.keyOf('save'), JSON.stringify(saved));

    const next = createBrowser(disk).openTab(props);
    await vi.dynamicImportSettled();
    expect(next.screen()).toMatchObject({ phase: 'ready', isRestoring: true });
    while (next.screen().isRestoring) await vi.advanceTimersToNextTimerAsync();
    expect([next.frame().tick, next.screen().notice]).toEqual([500_001, undefined]);
  });
});
