// How well snakePilot() plays, and how fast it decides. Build first.
//   node bench/pilot.js [games] [fill | strengths]
import { advance, snake, snakePilot, start } from '../dist/engine/index.js';

const words = process.argv.slice(2);
const games = Number(words.find((word) => /^\d+$/.test(word)) ?? 100);
const tables = { fill, strengths };
const chosen = words.filter((word) => !/^\d+$/.test(word));
if (!games || chosen.some((word) => !Object.hasOwn(tables, word))) {
  console.error('Usage: node bench/pilot.js [games] [fill | strengths]');
  process.exit(1);
}

/** The pilot was tuned on integer seeds, so these are new to it. */
const seeds = Array.from({ length: games }, (_, game) => `table-${game}`);

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const whole = (value) => Math.round(value).toLocaleString('en');
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function deviation(values) {
  const centre = mean(values);
  const squares = values.reduce((sum, value) => sum + (value - centre) ** 2, 0);
  return Math.sqrt(squares / Math.max(1, values.length - 1));
}

function header(...names) {
  console.log();
  row(...names);
  row(...names.map(() => '---'));
}

function play(options, pilots, limit) {
  let frame = start(snake, options);
  while (!frame.status.outcome && frame.tick < limit) {
    frame = advance(frame, ...pilots.map((pilot, player) => pilot(frame, player)));
  }
  return frame;
}

/**
 * Times a pilot. One decision in millions will meet a pause of the machine's, so a slow one is
 * also timed again on the same frame: `worstAgain` is the pilot's own work.
 */
function timed(pilot) {
  const times = { count: 0, total: 0, worst: 0, worstAgain: 0 };
  function decide(frame, player) {
    const before = performance.now();
    const input = pilot(frame, player);
    return [input, performance.now() - before];
  }
  function timedPilot(frame, player) {
    const [input, ms] = decide(frame, player);
    times.count++;
    times.total += ms;
    times.worst = Math.max(times.worst, ms);
    if (ms > times.worstAgain) {
      const again = Math.min(decide(frame, player)[1], decide(frame, player)[1]);
      times.worstAgain = Math.max(times.worstAgain, again);
    }
    return input;
  }
  return [timedPilot, times];
}

function fill() {
  const boards = {
    '30×30 from length 1': { columns: 30, rows: 30, length: 1 },
    '20×20 from length 3': {},
  };
  header(
    'board',
    'games',
    'mean steps',
    'deviation',
    'lost',
    'mean ms',
    'worst ms',
    'worst ms, timed again',
  );
  for (const [name, options] of Object.entries(boards)) {
    const [pilot, times] = timed(snakePilot());
    const ends = seeds.map((seed) => play({ ...options, seed }, [pilot], 1e6));
    const steps = ends.map(({ tick }) => tick);
    const lost = ends.filter(({ status }) => status.outcome !== 'won').length;
    const ms = [times.total / times.count, times.worst, times.worstAgain];
    row(
      name,
      games,
      whole(mean(steps)),
      whole(deviation(steps)),
      lost,
      ...ms.map((value) => value.toFixed(3)),
    );
    if (lost) process.exitCode = 1;
  }
}

function strengths() {
  header('duel', 'first wins', 'second wins', 'drawn or unfinished');
  for (const pair of [
    ['hard', 'medium'],
    ['hard', 'easy'],
    ['medium', 'easy'],
  ]) {
    const wins = [0, 0];
    seeds.forEach((seed, game) => {
      // The two change places from game to game.
      const pilots = [0, 1].map((player) => snakePilot({ strength: pair[(player + game) % 2] }));
      const [winner] = play({ preset: 'duel', seed }, pilots, 10_000).status.winners;
      if (winner !== undefined) wins[(winner + game) % 2]++;
    });
    row(pair.join(' against '), ...wins, games - wins[0] - wins[1]);
  }
  header('alone on 20×20', 'mean length at the end');
  for (const strength of ['medium', 'easy']) {
    const ends = seeds.map((seed) => play({ seed }, [snakePilot({ strength })], 1e6));
    row(strength, whole(mean(ends.map(({ status }) => status.stats.length))));
  }
}

for (const name of chosen.length ? chosen : Object.keys(tables)) tables[name]();
