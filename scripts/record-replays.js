// Records a golden replay for each preset that has none. It never overwrites one: they stand for
// the replays that sites have stored.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const source = fileURLToPath(new URL('../src/engine/index.ts', import.meta.url));
const { module: engine } = await runnerImport(source);
const folder = new URL('../test/fixtures/replays/', import.meta.url);

const PILOTED_TICKS = 2500;
const MAX_TICKS = 4000;

/** Presses, holds and drags in a fixed but irregular pattern. */
function fumble({ game, tick, options }, player) {
  const actions = Object.keys(game.actions);
  const noise = (n) => Math.imul((n + player * 99) ** 2 + 1, 0x9e3779b1) >>> 12;
  const pick = (n, odds) => actions.slice(noise(n) % (actions.length * odds)).slice(0, 1);
  const target = { x: noise(tick >> 4) % (options.columns * 100), y: options.rows * 80 };
  return {
    pressed: pick(tick, 4),
    held: pick(tick >> 3, 2).filter((action) => game.actions[action] === 'held'),
    target: game.drag && tick % 300 < 60 ? target : undefined,
  };
}

/** The game's own pilot earns points, and fumbling then brings the game to an end if it has one. */
function record(game, preset) {
  const store = engine.createGameStore(game, { preset, seed: 'golden' });
  const frame = () => store.getState().frame;
  const pilots = frame().status.scores.map(() => engine[`${game.id}Pilot`]?.() ?? fumble);
  while (frame().tick < MAX_TICKS && !frame().status.outcome) {
    store.step(frame().tick < PILOTED_TICKS ? pilots : pilots.map(() => fumble));
  }
  const { scores, outcome } = frame().status;
  return { scores, outcome, board: engine.toText(frame()).split('\n'), replay: store.getReplay() };
}

/** Indented, so that the board can be read, but with each list of numbers on one line. */
const format = (fixture) =>
  JSON.stringify(fixture, null, 2).replace(/\[[-\d\s,]+\]/g, (list) => list.replace(/\s/g, ''));

mkdirSync(folder, { recursive: true });
for (const game of Object.values(engine).filter((value) => value.step)) {
  for (const preset of game.presets ? Object.keys(game.presets) : [undefined]) {
    const name = `${game.id}-${preset ?? 'default'}.json`;
    if (existsSync(new URL(name, folder))) continue;
    const fixture = record(game, preset);
    writeFileSync(new URL(name, folder), `${format(fixture)}\n`, { flag: 'wx' });
    console.log(`${name}: ${fixture.replay.ticks} ticks, scores ${fixture.scores.join(', ')}`);
  }
}
