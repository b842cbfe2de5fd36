import { existsSync } from 'node:fs';
import { STANDALONE } from '../harness/site.js';
import { fixed, ratio, table } from '../harness/table.js';

const THROTTLING = 4;
/** 1.44 Mbit/s and 563 ms a request, which stand for a link of 1.6 Mbit/s and 150 ms. */
const SLOW_4G = {
  offline: false,
  latency: 562.5,
  downloadThroughput: 180_000,
  uploadThroughput: 84_375,
};
const PHONE = { width: 390, height: 750 };

const app = (name, page, most) => ({ name, page, most, isApp: true, viewport: PHONE });

export const cases = [
  app('Phaser page', 'phaser'),
  app('a React app with no game', 'react'),
  app('snake in a React app', 'snake', 0.5),
  app('plane in a React app', 'plane', 0.5),
  ...(existsSync(STANDALONE) ? [app('snake from a script tag', 'script', 0.25)] : []),
];

/** Runs in the page from its start: notes the end of the first frame that shows a game. */
function notePlayable() {
  const isShown = () =>
    (document.querySelector('arcade-snake')?.shadowRoot ?? document).querySelector(
      '.ga-board, [data-playable]',
    );
  window.playable = new Promise((done) => {
    const look = () =>
      isShown() ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look);
    look();
  });
}

export async function measure(_, __, { page, session, url }) {
  let bytes = 0;
  session.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await session.send('Network.enable');
  await session.send('Network.setCacheDisabled', { cacheDisabled: true });
  await session.send('Network.emulateNetworkConditions', SLOW_4G);
  await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  await page.addInitScript(notePlayable);
  await page.goto(url);
  const ms = await (await page.waitForFunction(() => window.playable)).jsonValue();
  return { ms, kB: bytes / 1000 };
}

export function report(results) {
  const phaser = results.find(({ page }) => page === 'phaser');
  return table(
    `From navigation to playable, on slow 4G at ${THROTTLING}× CPU throttling`,
    ['', 'kB sent', 'ms', '÷ Phaser', 'at most'],
    results.map(({ name, kB, ms, most }) => [
      name,
      fixed(kB, 0),
      fixed(ms, 0),
      ratio(ms / phaser?.ms, most ?? Infinity),
      most ?? '',
    ]),
  );
}
