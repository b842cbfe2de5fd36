import { CELL } from '../../core/frame.js';
import type { Game } from '../../core/game.js';
import { options } from './options.js';
import { init, step } from './rules.js';
import { events, tiles, type DoodleKinds } from './state.js';

/** The doodle: a pen that never stops, and the trail that it leaves. */
export const doodle: Game<DoodleKinds> = {
  id: 'doodle',
  actions: {
    up: 'queued',
    right: 'queued',
    down: 'queued',
    left: 'queued',
    // The tools stay out of the queue, so that they never delay a turn.
    pen: 'held',
    color: 'held',
    clear: 'held',
    wait: 'held',
  },
  tiles,
  events,
  options,
  init,
  step,
  sprites: ({ x, y, lifted }) => [
    { id: 'pen', tile: lifted ? 'liftedPen' : 'pen', x: x * CELL, y: y * CELL },
  ],
  status: () => ({ scores: [0] }),
  ignores: (pen, action) => action === pen.heading,
};
