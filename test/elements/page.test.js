/* global game */
import * as kit from 'grid-arcade';
import { describe, expect, onTestFinished, test } from 'vitest';
import { serveFiles } from '../package/files.js';
import { styleOf } from '../package/tab.js';
import { folder, LEVEL, openPage, openSnake, script } from './site.js';

async function playToTheEnd({ game, page }) {
  await game.getByRole('button', { name: 'Play', exact: true }).click();
  await page.keyboard.press('ArrowRight');
  await game.locator('[data-phase=over]').waitFor();
}

describe('screens are slots', () => {
  test("a child replaces its screen, in the page's own styles, and its button needs no script", async () => {
    const over = `<style>.coupon { color: rgb(1, 2, 3) }</style>
      <p slot="over" class="coupon">SAVE10 <button data-verb="reset">Once more</button></p>`;
    const tab = await openSnake(`level="${LEVEL}"`, over);
    const coupon = tab.page.getByText('SAVE10');
    expect(await coupon.isVisible()).toBe(false);
    await playToTheEnd(tab);
    expect(await styleOf(coupon, 'color')).toBe('rgb(1, 2, 3)');
    await tab.page.getByRole('button', { name: 'Once more' }).click();
    await tab.game.locator('[data-phase=ready]:focus').waitFor();
    expect(tab.faults).toEqual([]);
  });

  test('a child may come and go, and a field in it keeps its keys', async () => {
    const { game: element, page, inPage } = await openSnake();
    await inPage(() => (game.innerHTML = '<input slot="ready" aria-label="Name">'));
    await page.getByLabel('Name').pressSequentially('wasd p');
    expect(await page.getByLabel('Name').inputValue()).toBe('wasd p');
    expect(await inPage(() => game.getState().phase)).toBe('ready');
    await inPage(() => game.replaceChildren());
    await element.getByRole('button', { name: 'Play' }).waitFor();
  });
});

describe('styles', () => {
  test('--ga-* and ::part restyle a game', async () => {
    const { game } = await openSnake(
      '',
      `<style>
        body { --ga-accent: rgb(4, 5, 6) }
        arcade-snake::part(card) { border-radius: 3px }
        arcade-snake::part(root) { opacity: 0.5 }
      </style>`,
    );
    const play = game.getByRole('button', { name: 'Play' });
    expect(await styleOf(play, 'backgroundColor')).toBe('rgb(4, 5, 6)');
    expect(await styleOf(game.locator('.ga-card'), 'borderRadius')).toBe('3px');
    expect(await styleOf(game.getByRole('application'), 'opacity')).toBe('0.5');
  });

  test.each([
    ['a height of its own', '<div>', 'height: 400px'],
    ["its parent's height", '<div style="height: 400px">', ''],
  ])('a game keeps within %s', async (_, parent, style) => {
    const tag = `<arcade-snake style="${style}"></arcade-snake>`;
    const { game } = await openPage(script('snake') + parent + tag);
    const [outer, board] = [await game.boundingBox(), await game.locator('.ga-view').boundingBox()];
    expect(outer.height).toBe(400);
    expect(board.y + board.height).toBeCloseTo(outer.y + 400, 0);
    expect(board.width).toBeCloseTo(board.height, 0);
  });

  test('hidden hides it', async () => {
    expect(await (await openSnake('hidden')).game.boundingBox()).toBeNull();
  });

  describe('under a strict policy', () => {
    async function openStrictly(prepare) {
      const policy = "default-src 'self'; img-src data:; require-trusted-types-for 'script'";
      const { url, stop } = await serveFiles(folder, { 'content-security-policy': policy });
      onTestFinished(stop);
      const attributes = `level="${LEVEL}" theme="neon" sound storage-key="home" auto-save`;
      return openSnake(attributes, '', { url, prepare });
    }

    test('a game is played with sound and storage, and asks for nothing but its script', async () => {
      const tab = await openStrictly();
      await playToTheEnd(tab);
      expect(await styleOf(tab.game, 'display')).toBe('flex');
      expect(tab.faults).toEqual([]);
      const [, ...files] = tab.requests.map(({ pathname }) => pathname);
      expect(files).toEqual(['/standalone/snake.js']);
    });

    test('a browser with no constructed stylesheets gets the file', async () => {
      const { game } = await openStrictly(() => delete ShadowRoot.prototype.adoptedStyleSheets);
      await expect.poll(() => styleOf(game, 'display'), { timeout: 30_000 }).toBe('flex');
    });
  });

  test('with no policy, such a browser needs no file', async () => {
    const prepare = () => delete ShadowRoot.prototype.adoptedStyleSheets;
    const { game, requests } = await openSnake('', '', { prepare });
    await game.getByRole('button', { name: 'Play' }).waitFor();
    expect(await styleOf(game, 'display')).toBe('flex');
    expect(requests).toHaveLength(2);
  });
});

describe('its life in a page', () => {
  test('a moved element keeps its game, which does not run on without the keyboard', async () => {
    const { game: element, page, inPage } = await openSnake('edges="wrap" peaceful');
    await element.getByRole('button', { name: 'Play' }).click();
    await page.keyboard.press('ArrowUp');
    await page.waitForFunction(() => game.getState().frame.tick > 2);
    const before = await inPage(() => {
      const replay = game.getReplay();
      document.body.appendChild(document.createElement('aside')).append(game);
      return replay;
    });
    const after = await inPage(() => game.getReplay());
    expect(after).toMatchObject({ seed: before.seed, inputs: before.inputs });
    expect(after.ticks).toBeGreaterThanOrEqual(before.ticks);
    const isSafe = () => game.getState().phase === 'paused' || document.activeElement === game;
    expect(await inPage(isSafe)).toBe(true);
  });

  test('a removed element stops, and can be collected', async () => {
    const { page } = await openPage(script('snake'));
    await page.evaluate(async () => {
      document.body.innerHTML = `<arcade-snake auto-start edges="wrap" tick-ms="10" sound
        storage-key="home" auto-save controls='{"scope":"page"}'></arcade-snake>`;
      const element = document.body.firstChild;
      await new Promise((done) => element.subscribe(({ frame }) => frame.tick > 20 && done()));
      element.remove();
      window.removed = new WeakRef(element);
    });
    const isCollected = async () => {
      await page.requestGC();
      return page.evaluate(() => !window.removed.deref());
    };
    await expect.poll(isCollected, { timeout: 30_000 }).toBe(true);
  });

  test('an element that comes back later has a new game', async () => {
    const { game: element, inPage, faults } = await openSnake();
    await inPage(() => {
      game.step();
      game.remove();
      return new Promise((later) => setTimeout(later));
    });
    await inPage(() => document.body.append(game));
    await element.getByRole('button', { name: 'Play' }).waitFor();
    expect(await inPage(() => game.getState().frame.tick)).toBe(0);
    expect(faults).toEqual([]);
  });

  test('several scripts, and one of them twice, share a page', async () => {
    const ids = ['snake', 'plane', 'doodle', 'snake'];
    const html = ids.map((id) => `${script(id)}<arcade-${id}></arcade-${id}>`).join('');
    const { page, faults, inPage } = await openPage(html);
    expect(await page.getByRole('button', { name: 'Play', exact: true }).count()).toBe(4);
    const globals = await inPage(() => Object.keys(window.GridArcade));
    expect(globals).toEqual(expect.arrayContaining(['snakePilot', 'planePilot']));
    expect(faults).toEqual([]);
  });
});

test.each([
  ['plane', 'snake'],
  ['snake', 'plane'],
])("a theme is whole with the %s's script before the %s's", async (...ids) => {
  const { inPage } = await openPage(ids.map(script).join(''));
  for (const name of ['festiveTheme', 'paperTheme', 'pixelTheme']) {
    expect(await inPage((name) => window.GridArcade[name], name)).toEqual(kit[name]);
  }
});
