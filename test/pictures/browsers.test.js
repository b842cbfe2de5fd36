import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { inflateSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { countColors, countDifferent, ON_PIXELS, useScreen } from './screen.js';

const level = ['#......#', '.oo@..*.', '........'].join('\n');
const LOOKS = [
  ['SnakeGame', 'lcdTheme', { level }],
  ['SnakeGame', 'neonTheme', { level }],
];

describe.each(['canvas', 'dom'])('the %s board', (renderer) => {
  const screen = useScreen(1, ON_PIXELS);

  async function emulate(command, settings) {
    const session = await screen.page.context().newCDPSession(screen.page);
    await session.send(command, settings);
    onTestFinished(() => session.detach());
  }

  /** Counts the tiles and canvases that are made during a number of frames. */
  const countDrawing = (frames) =>
    screen.run(async (frames) => {
      let count = 0;
      const observer = new MutationObserver((records) => (count += records.length));
      observer.observe(document.querySelector('.ga-board'), { subtree: true, childList: true });
      while (frames--) await window.nextFrame();
      observer.disconnect();
      return count;
    }, frames);

  test.each([...LOOKS, ['SnakeGame', undefined, { level }], ['PlaneGame']])(
    'of %s with %s rests under Dark Reader',
    async (game, theme, rules) => {
      await screen.show({ game, theme, renderer, ...rules });
      const before = await screen.board();
      await screen.page.addScriptTag({
        path: createRequire(import.meta.url).resolve('darkreader'),
      });
      await screen.run(() => window.DarkReader.enable({}));
      onTestFinished(() => screen.run(() => window.DarkReader.disable()));
      await expect.poll(() => countDrawing(20), { timeout: 15_000 }).toBe(0);
      expect(await countDrawing(30)).toBe(0);
      // A theme keeps its colours. Without one, the game follows the page into the dark.
      if (theme) expect(countDifferent(before, await screen.board(), 8)).toBe(0);
      else expect(await screen.page.locator('.ga').getAttribute('data-scheme')).toBe('dark');
    },
  );

  test.each(LOOKS)(
    "of %s with %s keeps its colours and the bar's in Chrome's automatic dark mode",
    async (game, theme, rules) => {
      await screen.show({ game, theme, renderer, ...rules });
      const look = async () => [await screen.board(), await screen.part('.ga-score')];
      const [board, bar] = await look();
      // The mode is on only where the visitor prefers dark.
      await screen.page.emulateMedia({ colorScheme: 'dark' });
      onTestFinished(() => screen.page.emulateMedia({ colorScheme: 'light' }));
      await emulate('Emulation.setAutoDarkModeOverride', { enabled: true });
      const [darkBoard, darkBar] = await look();
      expect(countColors(await screen.picture())['#121212']).toBeGreaterThan(10_000);
      expect(countDifferent(board, darkBoard, 8)).toBe(0);
      // The page shows through the bar's round corners.
      expect(countDifferent(bar, darkBar, 8)).toBeLessThan(200);
    },
  );

  test('prints whole, also where backgrounds are left out', async () => {
    const tiles = { wall: { fill: '#ff0000' }, body: { fill: '#00ff00' } };
    await screen.show({ level, renderer, theme: { colors: { board: '#0000ff' }, tiles } });
    const page = pagesOf(await screen.page.pdf({ printBackground: false }));
    expect(page).toContain('0 0 1 rg');
    // A canvas is printed as an image.
    const marks = renderer === 'dom' ? ['1 0 0 rg', '0 1 0 rg'] : [' Do'];
    for (const mark of marks) expect(page).toContain(mark);
  });

  test('is drawn again in a late font, also where no event tells of it', async () => {
    const theme = { font: 'Late, serif', tiles: { food: { text: 'Wi' } } };
    await screen.show({ level, renderer, theme });
    const before = await screen.board();
    await screen.run(async () => {
      // WebKit fires no `loadingdone`, and no browser does for a face that is added when loaded.
      document.fonts.add(
        await new FontFace('Late', 'local("Liberation Mono"), local("DejaVu Sans Mono")').load(),
      );
    });
    onTestFinished(() => screen.run(() => document.fonts.clear()));
    await expect
      .poll(async () => countDifferent(before, await screen.board()), { timeout: 15_000 })
      .toBeGreaterThan(0);
    const late = await screen.board();
    await screen.show({ level, renderer, theme });
    expect(countDifferent(late, await screen.board())).toBe(0);
  });

  test.each(['SnakeGame', 'PlaneGame'])(
    'of %s needs nothing that Safari 16 lacks',
    async (game) => {
      await screen.show({ game, renderer });
      const whole = await screen.board();
      const styles = await screen.run(() => {
        for (const { prototype } of [Path2D, CanvasRenderingContext2D]) delete prototype.roundRect;
        return [...document.querySelectorAll('.ga, .ga-board, .ga-board *')]
          .map((node) => node.style.cssText)
          .join();
      });
      const sheet = readFileSync(new URL('../../src/styles/board.css', import.meta.url));
      expect(styles + sheet).not.toMatch(/light-dark|color-mix|\(from /);
      await screen.show({ game, renderer });
      expect(countDifferent(whole, await screen.board())).toBe(0);
    },
  );
});

/** The drawing commands of a PDF. */
function pagesOf(pdf) {
  const streams = pdf.toString('latin1').matchAll(/FlateDecode[^]*?stream\n([^]*?)\nendstream/g);
  return [...streams].map(([, data]) => inflateSync(Buffer.from(data, 'latin1'))).join();
}
