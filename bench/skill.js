// Plays each short game with three players over many seeds, to show whether skill or luck decides.
// Usage: node bench/skill.js [seeds] [game…]
import { GAME_IDS, PLAYERS, playOut } from './shortGames.js';
import { fixed, table } from './harness/table.js';

const [count = 200, ...chosen] = process.argv.slice(2);
const seeds = Array.from({ length: Number(count) }, (_, seed) => seed);

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const variance = (values) => mean(values.map((value) => value ** 2)) - mean(values) ** 2;

function spread(scores) {
  const sorted = scores.toSorted((a, b) => a - b);
  const at = (share) => fixed(sorted[Math.floor(share * sorted.length)], 0);
  return `${at(0.5)} (${at(0.05)} to ${at(0.95)})`;
}

function row(id) {
  const scores = Object.keys(PLAYERS).map((player) =>
    seeds.map((seed) => playOut(id, player, seed).getState().frame.status.scores[0]),
  );
  const [good, , random] = scores;
  const overlap = random.filter((score) => score >= Math.min(...good)).length;
  const shareOf = (means) => `${fixed((100 * variance(means)) / variance(scores.flat()), 0)}%`;
  const bySeed = seeds.map((seed) => mean(scores.map((each) => each[seed])));
  return [id, ...scores.map(spread), overlap, shareOf(scores.map(mean)), shareOf(bySeed)];
}

console.log(
  table(
    `Scores over ${seeds.length} seeds: the median, and the 5th to the 95th percentile`,
    [
      '',
      ...Object.keys(PLAYERS),
      'random games that reach the worst good one',
      'variance from the player',
      'from the seed',
    ],
    (chosen.length ? chosen : GAME_IDS).map(row),
  ),
);
