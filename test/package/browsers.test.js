import * as engine from 'grid-arcade/engine';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { built } from './apps.js';
import { drivers, isSkipped } from './drivers.js';
import { openGame, play, seed, until } from './play.js';
import { serveVite } from './serve.js';

let site;
beforeAll(async () => void (site = await serveVite(await built('react19'), 'preview')));
afterAll(() => site?.stop());

/** The board at the end of a replay, as Node plays it. */
function boardInNode(game, replay) {
  const store = engine.createGameStore(game);
  engine.resumeReplay(store, replay);
  return engine.toText(store.getState().frame);
}

/** Sizes the game's container, and says whether the square board then fills it. It runs in the page. */
function fills([width, height]) {
  const box = document.getElementById('box');
  Object.assign(box.style, { width: `${width}px`, height: `${height}px` });
  const [outer, bar, cells] = ['#box', '.ga-score', '.ga-cells'].map((selector) =>
    document.querySelector(selector).getBoundingClientRect(),
  );
  const room = Math.min(width, height - bar.height);
  const inside =
    bar.top > outer.top - 1 && cells.bottom < outer.bottom + 1 && cells.right < outer.right + 1;
  // Cells are whole pixels, so up to one pixel a column is left over.
  return inside && cells.width === cells.height && cells.width > room - 21;
}

for (const [name, open] of Object.entries(drivers)) {
  describe.skipIf(isSkipped(name))(`a Vite app from the tarball, in ${name}`, () => {
    let browser;
    beforeAll(async () => {
      browser = await open();
      console.log(`${name}: ${browser.version}`);
    });
    afterAll(() => browser?.close());

    describe.each(['canvas', 'dom'])('on the %s board', (renderer) => {
      test.each(['snake', 'plane', 'doodle'])('%s plays, and Node verifies it', async (id) => {
        await openGame(browser.page, site.url, { game: id, renderer, seed });
        const { scores, tick, board, replay } = await play(browser.page, id);

        const verdict = engine.verifyReplay(replay, { game: engine[id], options: { seed } });
        expect(verdict).toMatchObject({ ok: true, scores, ticks: tick });
        expect(boardInNode(engine[id], replay)).toBe(board);
      });

      test('the board follows its container, whichever side is the limit', async () => {
        await openGame(browser.page, site.url, { game: 'snake', renderer, seed });
        for (const size of [
          [700, 350],
          [700, 560],
          [300, 560],
          [700, 300],
        ]) {
          await expect(
            until(() => browser.page.evaluate(fills, size)),
            `${size}`,
          ).resolves.toBe(true);
        }
      });
    });

    test('nothing of a game reaches out of a low container', async () => {
      await openGame(browser.page, site.url, { game: 'snake', seed });
      await until(() => browser.page.evaluate(fills, [700, 350]));
      const height = await browser.page.evaluate(() => document.getElementById('box').scrollHeight);
      expect(height).toBe(350);
    });
  });
}
