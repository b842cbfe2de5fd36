import { createGameStore, defineGame, integer, toShareCode } from 'grid-arcade/engine';

/** A game that reaches any score in as many ticks: each click is a point. */
export const clicker = defineGame({
  id: 'clicker',
  actions: { click: 'queued', quit: 'queued' },
  tiles: { dot: '*' },
  options: {
    columns: integer(1, 1, 9),
    rows: integer(1, 1, 9),
    tickMs: integer(100, 1, 1000),
    points: integer(1, -99, 99),
  },
  init: () => ({ score: 0, over: false }),
  step(state, { input, options }) {
    if (input.pressed.includes('click')) state.score += options.points;
    state.over = input.pressed.includes('quit');
  },
  status: ({ score, over }) => ({ scores: [score], outcome: over ? 'lost' : undefined }),
});

/** The share code of a game of so many clicks, by the answer to `start`. */
export function clicks(count, { seed, rules }, { quit = true, game = clicker } = {}) {
  const store = createGameStore(game, { ...rules.options, seed });
  function play(action) {
    store.press(action);
    store.step();
  }
  for (let i = 0; i < count; i++) play('click');
  if (quit) play('quit');
  return toShareCode(store.getReplay());
}
