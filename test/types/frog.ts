import { defineGame, flag, integer, oneOf } from 'grid-arcade/engine';

export const board = {
  columns: integer(9, 3, 20),
  rows: integer(9, 3, 20),
  tickMs: integer(100, 10, 999),
};

/** A game with one of everything, and not one annotation. */
export const frog = defineGame({
  id: 'frog',
  actions: { up: 'queued', croak: 'held' },
  tiles: { frog: '@', log: '=', wetLog: { like: 'log' } },
  events: ['hop', 'splash'],
  options: { ...board, river: oneOf('calm', 'wild'), night: flag(false) },
  presets: { easy: {}, hard: { river: 'wild' } },
  init: ({ options }) => ({ y: options.rows - 1, hops: [0] }),
  step(state, { input, emit }) {
    if (!input.pressed.includes('up')) return;
    state.y--;
    emit('hop');
  },
  status: ({ y, hops }) => ({ scores: [hops.length], outcome: y ? undefined : 'won' }),
  sprites: ({ y }) => [{ id: 0, tile: 'frog', x: 0, y: y * 100, facing: 'up' }],
});
