import { createGameStore, decimal, defineGame, integer } from 'grid-arcade/engine';

/** A game that only writes down its input: one line a tick, such as `left+fire (left) 2,3`. */
export const probe = (parts = {}, status?) =>
  defineGame({
    id: 'probe',
    actions: { left: 'held', fire: 'held', hop: 'queued', duck: 'queued' },
    tiles: {},
    options: { columns: integer(8, 1, 99), rows: integer(8, 1, 99), tickMs: decimal(100, 1, 999) },
    init: () => ({ log: [] as string[] }),
    step({ log }, { inputs }) {
      const lines = inputs.map(({ pressed, held, tap }) =>
        [pressed.join('+'), held.length && `(${held})`, tap && Object.values(tap)]
          .filter(Boolean)
          .join(' '),
      );
      log.push(lines.join('|'));
    },
    status: ({ log }) => ({ scores: [log.length], ...status?.(log) }),
    ...parts,
  });

export function playing(game) {
  const store = createGameStore(game, { seed: 1 });
  store.start();
  return store;
}

export const logOf = (store) => store.getState().frame.state.log;

/** Plays some ticks, and returns what the rules got on each. */
export function ticks(store, count) {
  for (let tick = 0; tick < count; tick++) store.step();
  return logOf(store).slice(-count);
}

export function hit(store, ...actions) {
  for (const action of actions) {
    store.press(action);
    store.release(action);
  }
}
