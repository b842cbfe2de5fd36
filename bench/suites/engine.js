import { advance, createGameStore, doodle, plane, snake, start } from '../../dist/engine/index.js';
import { fixed, judged, ratio, sizeName, table } from '../harness/table.js';
import { inWorker } from '../harness/worker.js';
import { CROWDED_PLANE, fillBoard, followRoute, strafe } from '../players.js';
import { SHORT_GAMES } from '../shortGames.js';

/** Each lap begins at the first frame again, so that a snake keeps about its length. */
const LAP = 1000;

const snakeAt = (columns, rows, length) => ({
  name: `snake ${sizeName({ columns, rows, length })}`,
  game: snake,
  options: { columns, rows, length, edges: 'wrap' },
  pilot: followRoute,
});

export const cases = [
  { name: 'snake defaults', game: snake, pilot: followRoute, least: 1e6 },
  { ...snakeAt(20, 20, 3), smallest: true },
  snakeAt(64, 48, 1000),
  snakeAt(200, 200, 10_000),
  { ...snakeAt(500, 500, 100_000), mostGrowth: 3 },
  { name: 'plane console', game: plane, options: { preset: 'console' }, pilot: strafe },
  { name: 'plane defaults', game: plane, pilot: strafe },
  { name: 'plane crowded', game: plane, options: CROWDED_PLANE, pilot: strafe },
  { name: 'doodle defaults', game: doodle, pilot: fillBoard },
  ...SHORT_GAMES.map(({ game, pilot }) => ({ name: `${game.id} defaults`, game, pilot: pilot() })),
];

/** The inputs of one lap, found beforehand so that the pilot is not timed. */
function recordLap(frame, pilot) {
  const inputs = [];
  while (inputs.length < LAP && !frame.status.outcome) {
    inputs.push(pilot(frame, 0));
    frame = advance(frame, inputs.at(-1));
  }
  return inputs;
}

/** Nanoseconds a tick, over as many laps as fit into `ms`. A lap returns its last frame. */
function timeLaps(lap, ms) {
  const began = performance.now();
  let ticks = 0;
  do ticks += lap().tick;
  while (performance.now() - began < ms);
  return ((performance.now() - began) * 1e6) / ticks;
}

export function timeCase(name, warmUp, ms) {
  const { game, options, pilot } = cases.find((item) => item.name === name);
  const first = start(game, { ...options, seed: 7 });
  const inputs = recordLap(first, pilot);
  const store = createGameStore(game);
  const pilots = [({ tick }) => inputs[tick]];

  const advanceLap = () => inputs.reduce((frame, input) => advance(frame, input), first);
  function stepLap() {
    store.load(first);
    inputs.forEach(() => store.step(pilots));
    return store.getState().frame;
  }
  timeLaps(advanceLap, warmUp);
  const [advanceNs, stepNs] = [advanceLap, stepLap].map((lap) => {
    timeLaps(lap, ms);
    return timeLaps(lap, ms);
  });
  return { advanceNs, stepNs };
}

export const measure = ({ name }, { warmUp, window }) =>
  inWorker(import.meta.url, 'timeCase', name, warmUp, window / 10);

export function report(results) {
  const smallest = results.find((result) => result.smallest);
  function target({ advanceNs, least, mostGrowth }) {
    if (least) return judged(`at least ${fixed(least, 0)} a second`, 1e9 / advanceNs >= least);
    if (!mostGrowth) return '';
    return `at most ${mostGrowth}× the time at 20×20: ${ratio(advanceNs / smallest?.advanceNs, mostGrowth)}`;
  }
  return table(
    'The engine in Node',
    ['', '`advance`, ns', '`store.step`, ns', '`advance`, ticks a second', 'target'],
    results.map((result) => [
      result.name,
      ...[result.advanceNs, result.stepNs, 1e9 / result.advanceNs].map((n) => fixed(n, 0)),
      target(result),
    ]),
  );
}
