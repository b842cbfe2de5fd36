// Times verifying, seeking and refusing replays, and prints their sizes. Build the package first.
import { deflateRawSync } from 'node:zlib';
import * as engine from '../dist/engine/index.js';
import { fixed, judged, ratio, table } from './harness/table.js';
import { drag, onlyTurning } from './players.js';
import { GAME_IDS, playOut } from './shortGames.js';

const { createGameStore, createTimeline, plane, snake, toShareCode, verifyReplay } = engine;

const ROUNDS = 5;
const MINUTE = 60_000;

function time(run) {
  const begin = performance.now();
  run();
  return performance.now() - begin;
}

const times = (count, run) =>
  Array.from({ length: count }, (_, i) => time(() => run(i))).sort((a, b) => a - b);
const median = (run) => times(ROUNDS, run)[ROUNDS >> 1];
const under = (value, most, digits = 1) => judged(fixed(value, digits), !(value >= most));

/** Plays once, and returns the replay as it stands after each of these numbers of minutes. */
function record(name, game, rules, pilot, ...lengths) {
  const options = { ...rules, seed: 7 };
  const store = createGameStore(game, options);
  let elapsed = 0;
  return lengths.map((minutes) => {
    while (elapsed < minutes * MINUTE - 1) {
      const { status, tick } = store.getState().frame;
      if (status.outcome) throw new Error(`${name} ended early, at tick ${tick}.`);
      elapsed += status.tickMs;
      store.step([pilot]);
    }
    const replay = store.getReplay();
    return { name: `${name}, ${minutes} min`, game, options, replay, text: JSON.stringify(replay) };
  });
}

function verifyMs({ text, game, options }) {
  return median(() => {
    const verdict = verifyReplay(text, { game, options });
    if (!verdict.ok) throw new Error(verdict.reason);
  });
}

const circle = ({ tick }) => ({ pressed: [engine.DIRECTIONS[tick % 4]] });

const [played] = record('snake, the pilot', snake, {}, onlyTurning(engine.snakePilot()), 10);
const [flown] = record('plane, the pilot', plane, { lives: 99 }, engine.planePilot(), 10);
const circled = record('snake, a turn every tick', snake, {}, circle, 10, 60, 100);
const dragged = record('plane, dragged and unharmed', plane, { lives: 0 }, drag, 10, 60, 100);

/** A whole round of one of the short games. */
function round(id) {
  const replay = playOut(id, 'good', 7).getReplay();
  const text = JSON.stringify(replay);
  return { name: `${id}, the pilot's round`, game: engine[id], options: { seed: 7 }, replay, text };
}

function verifyRow(item, target, maxKb) {
  const ms = verifyMs(item);
  const sizes = [
    under(item.text.length / 1000, maxKb),
    fixed(toShareCode(item.replay).length / 1000, 1),
  ];
  return [item.name, fixed(item.replay.ticks, 0), ...sizes, under(ms, target), target ?? '–'];
}

function seekRow({ name, text, game }) {
  let timeline;
  const load = time(() => (timeline = createTimeline(text, { game })));
  const seeks = times(500, (i) => timeline.frameAt((i * 104_729) % timeline.ticks));
  return [name, fixed(load, 0), fixed(seeks[250]), under(seeks.at(-1), 16, 2)];
}

function refusalRow([name, text]) {
  const ms = median(() => {
    if (verifyReplay(text, { game, options }).ok) throw new Error(`${name} was not refused.`);
  });
  return [name, under(ms, 50, 2)];
}

/** Two snakes that eat on every tick, and then look in vain for a fair place for a wall and a poison. */
function crowdedRow() {
  const board = { columns: 200, rows: 2, edges: 'wrap', peaceful: true, players: 2, growth: 0 };
  const crowd = { foods: 300, poisons: 1000, clearance: 100, wallEvery: 1 };
  const rules = { ...board, ...crowd, seed: 7 };
  const code = toShareCode({ ...createGameStore(snake, rules).getReplay(), ticks: 500_000 });
  const verify = () => verifyReplay(code, { game: snake, options: rules });
  return [
    'a crowded snake, 500,000 ticks',
    verify().ok ? 'played' : 'refused',
    under(median(verify), 1000, 0),
  ];
}

const bomb = deflateRawSync(Buffer.alloc(200e6, ' ')).toString('base64url');
const { game, options } = played;
const edited = (changes) => JSON.stringify({ ...played.replay, ...changes });

console.log(
  [
    table(
      `Size (target: a person's ten minutes of snake under 10 kB) and time to verify, median of ${ROUNDS}`,
      ['', 'ticks', 'JSON, kB', 'share code, kB', 'verify, ms', 'target, ms'],
      [
        verifyRow(played, 20, 10),
        verifyRow(circled[0], 20),
        verifyRow(flown, 500),
        verifyRow(dragged[0], 500),
        verifyRow(dragged[1]),
        ...GAME_IDS.map((id) => verifyRow(round(id))),
      ],
    ),
    table(
      'Time to verify ten times the length (target: linear, 10× with room for noise)',
      ['', 'against 10 min'],
      [circled, dragged].map(([short, , long]) => [
        long.name,
        ratio(verifyMs(long) / verifyMs(short), 15),
      ]),
    ),
    table(
      '500 seeks (target: each under 16 ms)',
      ['', 'loading, ms', 'median, ms', 'slowest, ms'],
      [circled[1], dragged[1]].map(seekRow),
    ),
    table(
      'Refusals (target: under 50 ms)',
      ['', 'ms'],
      Object.entries({
        '100 MB of text': ' '.repeat(100e6),
        '10¹² ticks': edited({ ticks: 1e12 }),
        'too many ticks, in 9 MB': edited({
          ticks: 500_001,
          inputs: [Array(500_001).fill([1, 33, 1234, 2345]).flat()],
        }),
        'a board of 10⁹ columns': edited({ options: { columns: 1e9 } }),
        '15 MB of empty objects': `[${'{},'.repeat(5e6)}0]`,
        'a share code of 200 MB': `ga1.200000000.${bomb}`,
        'the same, stating 1 kB': `ga1.1000.${bomb}`,
        'the same, stating 16 MB': `ga1.16000000.${bomb}`,
      }).map(refusalRow),
    ),
    table(
      'Dear ticks (target: played or refused within a second)',
      ['', 'verdict', 'ms'],
      [crowdedRow()],
    ),
  ].join('\n'),
);
