import { setTimeout as sleep } from 'node:timers/promises';
import { measureCpu } from '../harness/cpu.js';
import { fixed, judged, table } from '../harness/table.js';
import { onMainThread, TIMELINE, trace } from '../harness/trace.js';

export const rounds = 1;

/** Long enough for an effect to end, and the celebration of a new best. */
const SETTLE_MS = 4000;

/** Timers, callbacks, and frames that the main thread takes part in. */
const WAKE_UPS = ['TimerFire', 'FireAnimationFrame', 'FireIdleCallback', 'BeginMainThreadFrame'];

const scrollAway = ({ page }) =>
  page.evaluate(() => {
    document.body.style.height = '400vh';
    window.scrollTo(0, document.body.scrollHeight);
  });

const STATES = {
  ready: { props: { autoStart: false }, phase: 'ready' },
  paused: { enter: ({ probe }) => probe('command', 'pause'), phase: 'paused' },
  over: { props: { pilots: [] }, enter: ({ probe }) => probe('step', 20), phase: 'over' },
  'off screen': { enter: scrollAway },
};

export const cases = [
  { name: 'an empty page', page: 'floors/blank.js' },
  // This shows that the count sees wake-ups where there are some.
  { name: 'playing, for comparison', page: 'kit/snake.jsx', props: {}, phase: 'playing' },
  ...['canvas', 'dom'].flatMap((renderer) =>
    Object.entries(STATES).map(([name, state]) => ({
      ...state,
      name: `${renderer} ${name}`,
      page: 'kit/snake.jsx',
      props: { renderer, ...state.props },
    })),
  ),
];

export async function measure({ enter, phase }, { window, profile }, tab) {
  await enter?.(tab);
  await sleep(SETTLE_MS);
  if (phase && (await tab.probe('phase')) !== phase) throw new Error(`The game is not ${phase}.`);
  // Tracing costs CPU of its own, so each takes half of the window.
  const wait = () => sleep(window / 2);
  const { main, all, seconds } = await measureCpu(tab, wait, profile);
  const { events } = await trace(tab, TIMELINE, wait);
  const wakeUps = onMainThread(events).filter(({ name }) => WAKE_UPS.includes(name)).length;
  return { main: main / seconds, all: all / seconds, wakeUps };
}

export const report = (results) =>
  table(
    'A snake at rest, in ms of CPU a second',
    ['', 'main thread', 'all processes', 'wake-ups (target: none)'],
    results.map(({ name, phase, main, all, wakeUps }) => [
      name,
      fixed(main),
      fixed(all),
      judged(fixed(wakeUps, 0), phase === 'playing' ? wakeUps > 0 : wakeUps === 0),
    ]),
  );
