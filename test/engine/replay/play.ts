import * as engine from 'grid-arcade/engine';

const { createGameStore, defineGame, integer, toText } = engine;

/** Every preset of every game that the engine exports. */
export const presets = Object.values(engine)
  .filter((value) => typeof value === 'object' && 'step' in value)
  .flatMap((game) =>
    Object.keys(game.presets ?? { default: {} }).map((name) => ({
      name: `${game.id}-${name}`,
      game,
      options: game.presets ? { preset: name } : {},
    })),
  );

/** Two players earn points for every part of their input, so that any misread input shows. */
export const tally = defineGame({
  id: 'tally',
  actions: { jump: 'queued', fire: 'held', duck: 'held' },
  tiles: { mark: 'x' },
  options: {
    columns: integer(8, 2, 1000),
    rows: integer(8, 2, 1000),
    tickMs: integer(10, 1, 1000),
    lastTick: integer(1e9, 1, 1e9),
  },
  init: () => ({ scores: [0, 0], tick: 0 }),
  step(state, { inputs, grid, random, tick }) {
    const worth = { jump: 1, fire: 3, duck: 9 };
    const sum = (actions) => actions.reduce((total, action) => total + (worth[action] ?? 0), 0);
    inputs.forEach(({ pressed, held, target }, player) => {
      const aim = target ? 1 + target.x + 2 * target.y : 0;
      state.scores[player] += tick * (sum(pressed) + 27 * sum(held) + aim);
    });
    grid.set(random(grid.columns), random(grid.rows), tick % 3 ? 'mark' : undefined);
    state.tick = tick;
  },
  status: ({ scores, tick }, { lastTick, tickMs }) => ({
    scores,
    tickMs: tick < 10 ? tickMs : tickMs / 2,
    outcome: tick === lastTick ? 'draw' : undefined,
  }),
});

/** In a game that is only tapped: one of nine cells, so that neighbours and pairs are often met. */
function tapAndStep(store, move) {
  if (move % 4) store.tap({ x: (move >> 2) % 3, y: (move >> 7) % 3 });
  store.step();
}

/** What a person does on one tick, chosen by a number: press, release, drag, let go or nothing. */
export function act(store, move) {
  const { game, status, options } = store.getState().frame;
  const actions = Object.keys(game.actions);
  const player = (move >> 3) % status.scores.length;
  const action = actions[(move >> 5) % actions.length];
  const target = { x: ((move >> 5) % (options.columns * 100)) - 50, y: (move >> 9) % 2000 };
  const kind = move % 8;
  if (!actions.length) return tapAndStep(store, move);
  if (kind < 2) store.press(action, player);
  if (kind === 1 || kind === 2) store.release(action, player);
  if (kind === 3) store.aim(move & 256 ? target : undefined, player);
  store.step();
}

/** A fixed list of moves for `act`. */
export const someMoves = (length) =>
  Array.from({ length }, (_, i) => Math.imul(i + 1, 0x9e3779b1) >>> 11);

/** Plays moves in a store, and keeps the frame of every tick. */
export function play(game, options, moves) {
  const store = createGameStore(game, options);
  const frames = [store.getState().frame];
  for (const move of moves) {
    act(store, move);
    frames[store.getState().frame.tick] = store.getState().frame;
  }
  return { store, frames, last: frames.at(-1), replay: store.getReplay() };
}

/** All of a frame, as data that can be compared. */
export function contents(frame) {
  const { grid, game, ...rest } = frame;
  const cells = [];
  grid.forEach((x, y) => cells.push(`${x},${y},${grid.get(x, y)},${grid.links(x, y)}`));
  return { ...rest, game: game.id, cells: cells.join(' '), text: toText(frame) };
}
