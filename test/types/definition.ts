import { defineGame, integer, type KindsOf } from 'grid-arcade/engine';
import { expectTypeOf } from 'vitest';
import type { blocks } from '../../src/stories/own-games/blocks.js';
import type { bricks } from '../../src/stories/own-games/bricks.js';
import { board, type frog } from './frog.js';

type Frog = KindsOf<typeof frog>;

expectTypeOf<Frog['action']>().toEqualTypeOf<'up' | 'croak'>();
expectTypeOf<Frog['tile']>().toEqualTypeOf<'frog' | 'log' | 'wetLog'>();
expectTypeOf<Frog['event']>().toEqualTypeOf<'hop' | 'splash'>();
expectTypeOf<Frog['preset']>().toEqualTypeOf<'easy' | 'hard'>();
expectTypeOf<Frog['state']>().toEqualTypeOf<{ y: number; hops: number[] }>();
expectTypeOf<Frog['options']>().toEqualTypeOf<{
  columns: number;
  rows: number;
  tickMs: number;
  river: 'calm' | 'wild';
  night: boolean;
}>();

// The functions that these games call take their types from the game itself, and none is lost.
expectTypeOf<KindsOf<typeof bricks>['state']['lives']>().toEqualTypeOf<number>();
expectTypeOf<KindsOf<typeof blocks>['event']>().toEqualTypeOf<'turn' | 'land' | 'line' | 'die'>();

// A mistake is reported where it stands, and does not widen the type that it should have matched.
defineGame({
  id: 'mistakes',
  actions: {
    up: 'queued',
    // @ts-expect-error not a way to deliver an action
    down: 'tapped',
  },
  tiles: {
    log: '=',
    // @ts-expect-error like an unknown tile
    wetLog: { like: 'lag' },
  },
  events: ['hop'],
  options: { ...board, lives: integer(3, 1, 9) },
  presets: {
    // @ts-expect-error an unknown option
    easy: { lifes: 9 },
    // @ts-expect-error an option of the wrong type
    hard: { lives: 'one' },
  },
  init: () => ({}),
  step() {},
  status: () => ({ scores: [0] }),
});

defineGame({
  id: 'mistaken rules',
  actions: { up: 'queued' },
  tiles: { log: '=' },
  events: ['hop'],
  options: { ...board, lives: integer(3, 1, 9) },
  init({ grid }) {
    // @ts-expect-error an unknown tile
    grid.set(0, 0, 'lag');
    return { y: 0 };
  },
  step(state, { input, grid, options, emit }) {
    expectTypeOf(state).toEqualTypeOf<{ y: number }>();
    // @ts-expect-error not in the state
    state.x = 1;
    // @ts-expect-error an unknown action
    input.pressed.includes('jump');
    // @ts-expect-error an unknown tile
    if (grid.get(0, 0) === 'lag') return;
    // @ts-expect-error an unknown option
    state.y = options.lifes;
    // @ts-expect-error options do not change
    options.lives = 1;
    // @ts-expect-error an unknown event
    emit('hip');
  },
  // @ts-expect-error an unknown outcome
  status: ({ y }) => ({ scores: [y], outcome: 'over' }),
  // @ts-expect-error an unknown tile
  sprites: ({ y }) => [{ id: 0, tile: 'lag', x: 0, y }],
});

defineGame({
  id: 'bare',
  actions: {},
  tiles: {},
  // @ts-expect-error rows and tickMs are missing
  options: { columns: board.columns },
  init: () => ({}),
  // @ts-expect-error no events are declared
  step: (_, { emit }) => emit('hop'),
  // @ts-expect-error scores are missing
  status: () => ({}),
});
