/* global game, Lenis, Reveal, Vue */
// The tags among other people's scripts, each of which is the real library.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { serveFiles } from '../package/files.js';
import { styleOf } from '../package/tab.js';
import { folder, LEVEL, library, openPage, script, serveContest } from './site.js';

const PATIENT = { timeout: 30_000 };
const playButton = (within) => within.getByRole('button', { name: 'Play', exact: true });

test('on a reveal.js slide, a name is typed whole, and the deck stays', async () => {
  const { url } = await serveContest();
  const { page, game, inPage } = await openPage(
    `${script('snake')}${library('reveal.js/dist/reveal.css')}${library('reveal.js/dist/reveal.js')}
    <div class="reveal"><div class="slides">
      <section><arcade-snake contest="/api"></arcade-snake></section>
      <section>Two</section><section>Three</section>
    </div></div>`,
    { url },
  );
  await inPage(async () => void (await Reveal.initialize({ transition: 'none' })));
  await playButton(game).click();
  await game.locator('[data-phase=playing]').waitFor();
  await page.keyboard.press('ArrowRight');
  await game.getByLabel('Your name').pressSequentially('Rosa Lind');
  await page.keyboard.press('Enter');
  await game.getByRole('button', { name: 'Rosa Lind' }).waitFor();
  expect(await inPage(() => [Reveal.getIndices().h, Reveal.isOverview()])).toEqual([0, false]);
});

test('a tag that Turbo keeps between pages keeps its game', async () => {
  const { url, stop } = await serveFiles(folder);
  onTestFinished(stop);
  const tag = '<arcade-snake id="game" data-turbo-permanent edges="wrap"></arcade-snake>';
  writeFileSync(join(folder, 'second.html'), `<!doctype html><h1>Second</h1>${tag}`);
  const { page, inPage, faults } = await openPage(`<a href="second.html">On</a>${tag}`, {
    url,
    head: script('snake') + library('@hotwired/turbo/dist/turbo.es2017-umd.js'),
  });
  const before = await inPage(() => (game.step(), game.step(), game.getReplay()));
  await page.getByRole('link').click();
  await page.getByRole('heading', { name: 'Second' }).waitFor();
  expect(await inPage(() => document.getElementById('game').getReplay())).toEqual(before);
  expect([before.ticks, faults]).toEqual([2, []]);
});

test.each([
  ['a new tag', () => document.createElement('arcade-snake')],
  ['a tag from the page', () => game],
])("%s plays in an iframe's document", async (_, find) => {
  const { page, inPage, faults } = await openPage(
    `${script('snake')}<arcade-snake></arcade-snake><iframe width="400" height="500"></iframe>`,
  );
  const tag = await page.evaluateHandle(find);
  await inPage(
    ([tag, level]) => frames[0].document.body.append(Object.assign(tag, { level })),
    [tag, LEVEL],
  );
  const framed = page.frameLocator('iframe').locator('arcade-snake');
  await playButton(framed).click();
  expect(await styleOf(framed, 'display')).toBe('flex');
  await page.keyboard.press('ArrowRight');
  await framed.locator('[data-phase=over]').waitFor();
  expect(await tag.evaluate((tag) => tag.getState().frame.status.scores[0])).toBeGreaterThan(0);
  expect(faults).toEqual([]);
});

describe('in Vue', () => {
  async function bind(props) {
    const tab = await openPage(`${script('snake')}${library('vue/dist/vue.global.prod.js')}<main>`);
    await tab.inPage((props) => {
      window.bound = Vue.ref(props);
      Vue.createApp(() => Vue.h('arcade-snake', window.bound.value)).mount('main');
      window.game = document.querySelector('arcade-snake');
    }, props);
    const rebind = (props) => tab.inPage((props) => void (window.bound.value = props), props);
    const read = () =>
      tab.inPage((names) => Object.fromEntries(names.map((n) => [n, game[n]])), Object.keys(props));
    return { ...tab, rebind, read };
  }

  test('a bound value that becomes undefined is the default again', async () => {
    const props = { columns: 12, seed: 5, edges: 'wrap', smooth: true, fullscreen: false };
    const { inPage, rebind, read, faults } = await bind(props);
    expect(await read()).toEqual(props);
    await rebind(Object.fromEntries(Object.keys(props).map((name) => [name, undefined])));
    expect(await read()).toEqual({});
    const options = await inPage(() => game.getState().frame.options);
    expect([options.columns, options.edges, faults]).toEqual([20, 'solid', []]);
  });

  test('a false or a zero that is meant stays', async () => {
    const { inPage, rebind, read } = await bind({ seed: 5, smooth: true, sound: true });
    await rebind({ seed: 0, smooth: false, sound: true });
    await inPage(() => (game.sound = !game.sound));
    expect(await read()).toEqual({ seed: 0, smooth: false, sound: false });
  });
});

test("under Lenis, the wheel scrolls a contest's notes, and elsewhere the page", async () => {
  const rewards = [1, 2, 3, 4, 5, 6].map((score) => ({
    score,
    label: 'A prize with a name that takes some lines. '.repeat(3),
    codes: [`CODE${score}`],
  }));
  const { url } = await serveContest({ rewards });
  const { page, game, inPage } = await openPage(
    `${script('snake')}${library('lenis/dist/lenis.min.js')}
    <arcade-snake contest="/api" style="width: 300px"></arcade-snake><p style="height: 3000px">`,
    { url },
  );
  await inPage(() => void new Lenis({ autoRaf: true }));
  const found = await page.waitForFunction(() =>
    [...window.game.shadowRoot.querySelectorAll('*')].find(
      (each) =>
        getComputedStyle(each).overflowY === 'auto' && each.scrollHeight > each.clientHeight,
    ),
  );
  await found.hover();
  await page.mouse.wheel(0, 20);
  await expect.poll(() => found.evaluate((notes) => notes.scrollTop), PATIENT).toBeGreaterThan(0);
  expect(await inPage(() => scrollY)).toBe(0);

  await game.locator('.ga-score').hover();
  await page.mouse.wheel(0, 20);
  await expect.poll(() => inPage(() => scrollY), PATIENT).toBeGreaterThan(0);
});

describe('in React', () => {
  beforeAll(async () => {
    const entry = join(import.meta.dirname, 'hosts/react.jsx');
    await build({
      configFile: false,
      logLevel: 'error',
      define: { 'process.env.NODE_ENV': '"production"' },
      oxc: { jsx: { development: false } },
      build: {
        outDir: folder,
        emptyOutDir: false,
        minify: false,
        lib: { entry, name: 'app', formats: ['iife'], fileName: () => 'react.js' },
      },
    });
  });

  const openReact = () => openPage(`${script('snake')}<script src="react.js"></script>`);

  test("Tab goes round a Radix dialog's Close button and all of the game, both ways", async () => {
    const { page, inPage } = await openReact();
    await inPage(() => window.showDialog());
    await playButton(page).waitFor();
    await page.getByRole('button', { name: 'Close' }).focus();
    async function pressFourTimes(key) {
      const stops = [];
      while (stops.length < 4) {
        await page.keyboard.press(key);
        const focused = page.locator(':focus').last();
        stops.push(await focused.evaluate((each) => each.ariaLabel ?? each.textContent));
      }
      return stops;
    }
    expect(await pressFourTimes('Tab')).toEqual(['Snake', 'Play', 'Full screen', 'Close']);
    expect(await pressFourTimes('Shift+Tab')).toEqual(['Snake', 'Close', 'Snake', 'Close']);
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  test('onStart, which React would never call, gets a hint at onstart, which it does', async () => {
    const { page, inPage, faults } = await openReact();
    await inPage(() => window.showTag({ onStart() {}, onstart: () => (window.started = true) }));
    await playButton(page).click();
    expect(await inPage(() => window.started)).toBe(true);
    expect(faults).toEqual([expect.stringMatching(/no event "Start".*onstart/)]);
  });
});

test('a language with no translation is English, marked as such, and the developer is told', async () => {
  const tags = ['de', 'en-GB', 'fr'].map((lang) => `<arcade-snake lang="${lang}"></arcade-snake>`);
  const { game, faults } = await openPage(script('snake') + tags.join('') + script('languages/fr'));
  await playButton(game).waitFor();
  expect(await game.getByRole('application').getAttribute('lang')).toBe('en');
  await expect
    .poll(() => faults, PATIENT)
    .toEqual([expect.stringMatching(/lang="de".*standalone\/languages/)]);
});
