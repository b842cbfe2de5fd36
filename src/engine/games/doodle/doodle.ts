import { CELL } from '../../core/frame.js';
import type { Game } from '../../core/game.js';
import { trustStep } from '../../core/isolation.js';
import { options } from './options.js';
import { init, step } from './rules.js';
import { events, PENS, tiles, type DoodleKinds } from './state.js';

/** The doodle: a pen that runs and leaves a trail, or that a finger draws with. */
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
    eraser: 'held',
    undo: 'held',
    redo: 'held',
  },
  tools: { actions: ['pen', 'color', 'clear', 'eraser', 'undo', 'redo'], holdStill: 'wait' },
  taps: true,
  tapOn: 'drag',
  tiles,
  events,
  options,
  init,
  step: /* @__PURE__ */ trustStep(step),
  copy: (pen) => ({ ...pen }),
  sprites: ({ x, y, lifted, ink, erasing }) => [
    {
      id: 'pen',
      tile: PENS[erasing ? 'eraser' : ink][lifted ? 'lifted' : 'down'],
      x: x * CELL,
      y: y * CELL,
    },
  ],
  status: ({ parked }) => ({ scores: [0], waiting: parked }),
  ignores: (pen, action) => action === pen.heading && !pen.parked,
};
