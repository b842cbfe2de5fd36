import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright';
import { PNG } from 'pngjs';
import { build } from 'vite';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { alias } from '../../scripts/alias.js';
import { chromiumPath } from '../../scripts/chromium.js';

async function bundle() {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    build: {
      write: false,
      minify: false,
      rolldownOptions: {
        input: fileURLToPath(new URL('page.js', import.meta.url)),
        output: { codeSplitting: false },
      },
    },
  });
  return { script: output[0].code, style: output.find(({ type }) => type === 'asset').source };
}

let bundled;

/** A real window at a pixel ratio, for one file or suite. An emulated ratio would lay out in CSS pixels. */
export function useScreen(pixelRatio = 1) {
  const errors = [];
  let browser;
  const screen = {
    /** Runs a function in the page. */
    run: (...args) => screen.page.evaluate(...args),
    show: (props) => screen.run((props) => window.show(props), props),
    update: (props) => screen.run((props) => window.update(props), props),
    play: (actions) => screen.run((actions) => window.play(actions), actions),
    /** The window's device pixels. */
    picture: async () => PNG.sync.read(await screen.page.screenshot()),
  };

  beforeAll(async () => {
    const { script, style } = await (bundled ??= bundle());
    const args = [`--force-device-scale-factor=${pixelRatio}`, '--window-size=520,760'];
    // A curve that is painted again in part is smoothed a shade differently.
    args.push('--disable-partial-raster');
    browser = await chromium.launch({ executablePath: chromiumPath(), args });
    const page = (screen.page = await browser.newPage({ viewport: null }));
    page.on('pageerror', (error) => errors.push(error.message));
    await page.setContent(
      '<!doctype html><div id="app" style="width: 361px; margin: 3.3px"></div>',
    );
    await page.addStyleTag({ content: style });
    await page.addScriptTag({ content: script, type: 'module' });
    await page.waitForFunction(() => window.show);
  }, 120_000);
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => browser?.close());
  return screen;
}

/** How many pixels differ by more than `tolerance` in some channel. */
export function countDifferent(a, b, tolerance = 0) {
  let count = 0;
  for (let i = 0; i < a.data.length; i += 4) {
    if ([0, 1, 2].some((c) => Math.abs(a.data[i + c] - b.data[i + c]) > tolerance)) count++;
  }
  return count;
}

/** How many pixels have each colour, by `#rrggbb`. */
export function countColors({ data }) {
  const counts = new Map();
  for (let i = 0; i < data.length; i += 4) {
    const color = data.readUIntBE(i, 3);
    counts.set(color, (counts.get(color) ?? 0) + 1);
  }
  return Object.fromEntries(
    [...counts].map(([c, n]) => [`#${c.toString(16).padStart(6, '0')}`, n]),
  );
}
