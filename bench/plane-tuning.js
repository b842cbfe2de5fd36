// Plays the arcade preset with three players over many seeds, and prints how each one fares.
// Usage: node bench/plane-tuning.js [seeds] [options as JSON]
import { advance, plane, planePilot, start } from '../dist/engine/index.js';

const seeds = Number(process.argv[2] ?? 100);
const options = JSON.parse(process.argv[3] ?? '{}');
const TICKS_A_SECOND = 60;
const LIMIT = 10 * 60 * TICKS_A_SECOND;
const REACTION = TICKS_A_SECOND / 4;

/** The pilot with late eyes: it knows where its own plane is, and sees all else as it was. */
function slowPlayer() {
  const pilot = planePilot();
  const seen = [];
  return (frame) => {
    seen.push(frame.state);
    const late = seen.length > REACTION ? seen.shift() : seen[0];
    return pilot({ ...frame, state: { ...late, plane: frame.state.plane } }, 0);
  };
}

function play(player, difficulty, seed) {
  let frame = start(plane, { ...options, difficulty, seed });
  let reached = false;
  let beaten = false;
  while (!frame.status.outcome && frame.tick < LIMIT) {
    frame = advance(frame, player(frame, 0));
    reached ||= frame.status.stats.boss !== undefined;
    beaten ||= frame.events.some(({ type }) => type === 'defeat');
  }
  return { seconds: frame.tick / TICKS_A_SECOND, wave: frame.state.wave, reached, beaten };
}

function row(name, createPlayer, difficulty) {
  const games = Array.from({ length: seeds }, (_, seed) => play(createPlayer(), difficulty, seed));
  const count = (test) => games.filter(test).length;
  const sorted = (key) => games.map((game) => game[key]).sort((a, b) => a - b);
  const seconds = sorted('seconds').map(Math.round);
  const cells = [
    name,
    difficulty,
    `${seconds[0]} / ${seconds[seeds >> 1]} / ${seconds.at(-1)}`,
    count((game) => game.seconds >= 120 && game.seconds <= 300),
    sorted('wave')[seeds >> 1],
    count((game) => game.reached),
    count((game) => game.beaten),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

console.log(`${seeds} seeds; a game is cut off after ${LIMIT / TICKS_A_SECOND} seconds.\n`);
console.log(
  '| player | difficulty | seconds: least / median / most | lasts 2 to 5 minutes | median wave | reaches the first boss | beats it |',
);
console.log('| --- | --- | --- | --- | --- | --- | --- |');
for (const difficulty of ['easy', 'normal', 'hard']) row('idle', () => () => ({}), difficulty);
for (const difficulty of ['easy', 'normal', 'hard']) row('quarter second', slowPlayer, difficulty);
row('`planePilot()`', planePilot, 'normal');
