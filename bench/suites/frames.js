import { fixed, judged, table } from '../harness/table.js';
import { watchPlay } from '../harness/watch.js';
import { CROWDED_PLANE } from '../players.js';
import { GAME_IDS } from '../shortGames.js';

const THROTTLING = 4;
const FRAME_MS = 1000 / 60;

const snake = (renderer) => ({
  name: `snake ${renderer}`,
  page: 'kit/snake.jsx',
  props: { renderer },
});

const plane = (name, props) => ({ name, page: 'kit/plane.jsx', props, leastRate: 60, skip: 300 });

const shortGame = (id, renderer) => ({
  name: `${id} ${renderer}, 512-pixel images`,
  page: 'kit/shortGame.jsx',
  props: { id, renderer, pixels: 512 },
  leastRate: 60,
});

export const cases = [
  snake('canvas'),
  snake('dom'),
  plane('plane canvas, 300 sprites', CROWDED_PLANE),
  plane('plane canvas, default waves', {}),
  plane('plane dom, default waves', { renderer: 'dom' }),
  ...GAME_IDS.flatMap((id) => [shortGame(id, 'canvas'), shortGame(id, 'dom')]),
];

/** Runs in the page: the times of its animation frames for a while, and the sprites in each. */
async function watchFrames(ms) {
  const frames = [];
  do {
    const time = await new Promise(requestAnimationFrame);
    frames.push({ time, sprites: window.probe.sprites() });
  } while (frames.at(-1).time - frames[0].time < ms);
  return frames;
}

export async function measure({ skip = 0 }, settings, tab) {
  // The plane's sky takes some ticks to fill.
  await tab.probe('step', skip);
  await tab.session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  const { frames, ticks, seconds } = await watchPlay(tab, settings, async () => ({
    frames: await tab.page.evaluate(watchFrames, settings.window),
  }));
  const ms = frames.at(-1).time - frames[0].time;
  const gaps = frames.slice(1).map(({ time }, i) => Math.round((time - frames[i].time) / FRAME_MS));
  return {
    rate: (gaps.filter(Boolean).length * 1000) / ms,
    dropped: gaps.reduce((sum, gap) => sum + Math.max(0, gap - 1), 0),
    tickRate: ticks / seconds,
    sprites: frames.reduce((sum, { sprites }) => sum + sprites, 0) / frames.length,
  };
}

export const report = (results, { window }) =>
  table(
    `Frames at ${THROTTLING}× CPU throttling`,
    ['', 'sprites', 'ticks a second', 'frames a second', `dropped in ${window} ms`, 'target'],
    results.map(({ name, sprites, tickRate, rate, dropped, leastRate }) => [
      name,
      ...[sprites, tickRate, rate, dropped].map((figure) => fixed(figure, 0)),
      leastRate
        ? judged(`${leastRate} frames a second`, Math.round(rate) >= leastRate)
        : judged('none dropped', dropped <= 0),
    ]),
  );
