// What is played before the code for saving has arrived, or when it never does.
import { doodle, toText } from 'grid-arcade/engine';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { doodleArt } from '../../src/looks/doodle/art.js';
import { createBrowser, createDisk, wait } from './tabs.js';

const network = vi.hoisted(() => ({ isDown: false, downloads: 0 }));

// The real thing, behind a network that a test can cut, and with nothing cached.
vi.mock('../../src/session/download.js', async (original) => {
  const { whenDownloaded } = await original();
  const behindNetwork = (download) => () => {
    network.downloads++;
    return network.isDown ? Promise.reject(new Error('Offline.')) : download();
  };
  return {
    whenDownloaded: (download, ...rest) => whenDownloaded(behindNetwork(download), ...rest),
  };
});

beforeEach(() => void Object.assign(network, { isDown: true, downloads: 0 }));

const quiet = { onError() {} };

async function visitOnline({ visit }, props = {}) {
  network.isDown = false;
  const tab = await visit(props, 100);
  for (let round = 0; round < 3; round++) await wait(1000);
  return tab;
}

test('a game without a storageKey downloads nothing', async () => {
  (await createBrowser().visit({ storageKey: undefined })).play('a');
  expect(network.downloads).toBe(0);
});

describe.each([
  ['localStorage', () => ({})],
  ['an async storage', () => ({ storage: createDisk({ delay: () => 10 }).storage() })],
])('with %s, a game whose saving cannot be downloaded', (_, propsOf) => {
  test.each([
    ['is closed', (tab) => tab.close()],
    ['is unmounted', (tab) => tab.unmount()],
    ['gets another storageKey', (tab) => (tab.update({ storageKey: 'other' }), tab.unmount())],
    ['is killed a few seconds on', (tab) => wait(4000).then(tab.kill)],
  ])('comes back, with its best score, after it %s', async (_, leave) => {
    const browser = createBrowser();
    const props = propsOf();
    const tab = await browser.visit({ ...props, ...quiet });
    tab.play('aaaaa.');
    tab.reset();
    tab.play('abc');
    await leave(tab);
    await wait(100);
    const next = await visitOnline(browser, props);
    expect([next.text(), next.screen().best, next.screen().hasOtherGame]).toEqual([
      'abc',
      5,
      false,
    ]);
    expect(browser.disk.keyOf('backup')).toBeUndefined();
  });
});

test('it stands beside the game that was saved before, and autoStart does not wait for ever', async () => {
  const browser = createBrowser();
  const first = await visitOnline(browser);
  first.play('aaaa');
  first.close();
  network.isDown = true;
  const second = await browser.visit({ autoStart: true, ...quiet });
  expect(second.screen().phase).toBe('playing');
  second.play('bb');
  second.close();
  const third = await visitOnline(browser);
  expect(third.text()).toBe('aaaa');
  third.session.openOtherGame();
  await wait();
  expect(third.text()).toBe('bb');
});

test('when saving arrives in mid-game the game goes on, and does not come back once it has ended', async () => {
  const browser = createBrowser();
  const tab = await browser.visit(quiet);
  tab.play('ab');
  tab.hide();
  network.isDown = false;
  await wait(1000);
  expect([tab.text(), tab.screen().phase]).toEqual(['ab', 'playing']);
  tab.play('.');
  tab.close();
  const next = await visitOnline(browser);
  expect([next.text(), next.screen().best, next.screen().hasOtherGame]).toEqual(['', 2, false]);
});

test('a saved game comes back when storage is too full to take over a backup', async () => {
  const browser = createBrowser();
  const first = await visitOnline(browser);
  first.play('aa');
  first.close();
  network.isDown = true;
  const second = await browser.visit(quiet);
  second.play('bbbb.');
  second.close();
  browser.disk.fails = (method) => method === 'setItem';
  const third = await visitOnline(browser, quiet);
  expect([third.text(), third.screen().best]).toEqual(['aa', 4]);
  expect(browser.disk.keyOf('backup')).toBeDefined();
});

test('a picture that New game has put aside is kept', async () => {
  const browser = createBrowser();
  const props = { game: doodle, art: doodleArt };
  const tab = await browser.visit({ ...props, ...quiet });
  tab.play(['up', 'left']);
  const picture = toText(tab.frame());
  tab.reset();
  tab.close();
  const next = await visitOnline(browser, props);
  next.session.openOtherGame();
  await wait();
  expect(toText(next.frame())).toBe(picture);
});
