import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright';
import { PNG } from 'pngjs';
import { build } from 'vite';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { alias } from '../../scripts/alias.js';
import { chromiumPath } from '../../scripts/chromium.js';

/** The script and the stylesheet of `page.js`. */
export async function bundle() {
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

/** The names of the built-in themes. */
export const THEMES = ['console', 'outline', 'lcd', 'neon', 'festive', 'paper', 'pixel'].map(
  (name) => `${name}Theme`,
);

let bundled;

/** A place in which a board of even width lies on whole pixels, so that its picture can be cut out exactly. */
export const ON_PIXELS = 'width: 360px';

/** A real window at a pixel ratio, for one file or suite. An emulated ratio would lay out in CSS pixels. */
export function useScreen(pixelRatio = 1, place = 'width: 361px; margin: 3.3px') {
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
    board: () => screen.part('.ga-board'),
    /** The pixels of one element alone. */
    async part(selector) {
      const [x, y, width, height] = await screen.run((selector) => {
        const { left, top, right, bottom } = document
          .querySelector(selector)
          .getBoundingClientRect();
        const [x, y] = [left, top].map(Math.round);
        return [x, y, Math.round(right) - x, Math.round(bottom) - y];
      }, selector);
      return PNG.sync.read(await screen.page.screenshot({ clip: { x, y, width, height } }));
    },
    /** Moves time on by one frame, and holds it there. Returns how many jobs want another frame. */
    pass: (ms) => screen.run((ms) => window.film.pass(ms), ms),
    /** Goes back to real time, which may be earlier. Show a new game before holding it again. */
    release: () => screen.run(() => window.film.release()),
    /** Holds every animation at a time. */
    hold: (ms) =>
      screen.run((ms) => {
        for (const animation of document.getAnimations()) {
          animation.pause();
          animation.currentTime = ms;
        }
      }, ms),
    /** Adds a site's stylesheet, until the test ends. */
    addCss: (css) =>
      screen.run(
        (css) =>
          document.body.insertAdjacentHTML('beforeend', `<style class="site">${css}</style>`),
        css,
      ),
  };

  beforeAll(async () => {
    const { script, style } = await (bundled ??= bundle());
    const args = [`--force-device-scale-factor=${pixelRatio}`, '--window-size=520,760'];
    // A curve that is painted again in part is smoothed a shade differently.
    args.push('--disable-partial-raster');
    browser = await chromium.launch({ executablePath: chromiumPath(), args });
    const page = (screen.page = await browser.newPage({ viewport: null }));
    page.on('pageerror', (error) => errors.push(error.message));
    await page.setContent(`<!doctype html><div id="app" style="${place}"></div>`);
    await page.addStyleTag({ content: style });
    await page.addScriptTag({ content: script, type: 'module' });
    await page.waitForFunction(() => window.show);
  }, 120_000);
  afterEach(async () => {
    await screen.run(() => document.querySelectorAll('.site').forEach((style) => style.remove()));
    expect(errors.splice(0)).toEqual([]);
  });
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

/** The left, top, right and bottom of the pixels that have a `#rrggbb` colour, or are within `tolerance` of it. */
export function boundsOf({ data, width }, color, tolerance = 1) {
  const channels = Buffer.from(color.slice(1), 'hex');
  let bounds;
  for (let i = 0; i < data.length; i += 4) {
    if (channels.some((channel, c) => Math.abs(data[i + c] - channel) > tolerance)) continue;
    const [x, y] = [(i / 4) % width, Math.floor(i / 4 / width)];
    const [left, top, right] = bounds ?? [x, y, x];
    bounds = [Math.min(left, x), top, Math.max(right, x + 1), y + 1];
  }
  return bounds;
}
