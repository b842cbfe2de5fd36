import { setTimeout as sleep } from 'node:timers/promises';
import { firstChange } from '../harness/film.js';
import { median } from '../harness/rounds.js';
import { fixed, judged, table } from '../harness/table.js';
import { trace } from '../harness/trace.js';

export const rounds = 1;

const PRESSES = 12;
const TICK_MS = 125;
const FRAME_MS = 1000 / 60;
const CATEGORIES = ['blink.user_timing', 'disabled-by-default-devtools.screenshot'];

export const cases = ['canvas', 'dom'].flatMap((renderer) =>
  [false, true].map((smooth) => ({
    name: smooth ? `${renderer}, smooth` : renderer,
    page: 'kit/turns.jsx',
    props: { renderer, smooth, tickMs: TICK_MS },
    viewport: { width: 600, height: 750 },
  })),
);

/** Steers up a staircase with real key presses, each at a random moment of a tick. */
async function climb({ page }) {
  for (let press = 0; press < PRESSES; press++) {
    await sleep(TICK_MS * (2 + Math.random()));
    await page.keyboard.press(press % 2 ? 'ArrowRight' : 'ArrowUp');
  }
  await sleep(2 * TICK_MS);
}

export async function measure(_, __, tab) {
  const { events } = await trace(tab, CATEGORIES, () => climb(tab));
  const named = (wanted) =>
    events.filter(({ name }) => name === wanted).map(({ ts, args }) => ({ ms: ts / 1000, args }));
  const [keys, turns] = [named('key'), named('turn')];
  if (turns.length !== PRESSES) throw new Error(`${PRESSES} keys made ${turns.length} turns.`);

  const film = named('Screenshot').map(({ ms, args }) => ({ ms, jpeg: args.snapshot }));
  const cells = await tab.probe('enteredCells');
  const delays = [];
  for (const [i, turn] of turns.entries()) {
    const from = film.findLastIndex(({ ms }) => ms < turn.ms);
    const shown = await firstChange(tab, film.slice(from, from + 10), cells[i]);
    delays.push({ wait: turn.ms - keys[i].ms, paint: shown.ms - turn.ms });
  }
  const paints = delays.map(({ paint }) => paint);
  return {
    total: median(delays.map(({ wait, paint }) => wait + paint)),
    longestWait: Math.max(...delays.map(({ wait }) => wait)),
    paint: median(paints),
    longestPaint: Math.max(...paints),
  };
}

export const report = (results) =>
  table(
    `From a key press to changed pixels, in ms, over ${PRESSES} turns`,
    [
      '',
      'key to pixels, median',
      `key to tick, longest (at most ${TICK_MS})`,
      `tick to pixels, median (at most ${fixed(FRAME_MS, 1)})`,
      'longest',
    ],
    results.map(({ name, total, longestWait, paint, longestPaint }) => [
      name,
      fixed(total, 1),
      judged(fixed(longestWait, 1), longestWait <= TICK_MS),
      judged(fixed(paint, 1), paint <= FRAME_MS),
      fixed(longestPaint, 1),
    ]),
  );
