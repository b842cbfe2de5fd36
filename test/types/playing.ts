import { advance, createGameStore, doodle, start, type KindsOf } from 'grid-arcade/engine';
import type { Pilot } from 'grid-arcade/engine';
import { expectTypeOf } from 'vitest';
import { frog } from './frog.js';

const frame = advance(start(frog, { preset: 'hard', night: true, seed: 7 }), { pressed: ['up'] });

expectTypeOf(frame.state.y).toEqualTypeOf<number>();
expectTypeOf(frame.options.river).toEqualTypeOf<'calm' | 'wild'>();
expectTypeOf(frame.grid.get(0, 0)).toEqualTypeOf<'frog' | 'log' | 'wetLog' | undefined>();
expectTypeOf(frame.events[0]!.type).toEqualTypeOf<'hop' | 'splash'>();

// @ts-expect-error an unknown preset
start(frog, { preset: 'harder' });
// @ts-expect-error a game without presets takes none
start(doodle, { preset: 'easy' });
// @ts-expect-error an unknown option
start(frog, { rivers: 'calm' });
// @ts-expect-error not one of the option's choices
start(frog, { river: 'dry' });
// @ts-expect-error an unknown action
advance(frame, { held: ['jump'] });
// @ts-expect-error a frame's state does not change
frame.state.y = 0;
// @ts-expect-error nor does its grid
frame.grid.set(0, 0, 'log');

const pilot: Pilot<KindsOf<typeof frog>> = ({ state }) => ({ pressed: state.y ? ['up'] : [] });
const store = createGameStore(frog, { river: 'wild' });
store.step([pilot]);
store.press('croak');
// @ts-expect-error an unknown action
store.press('fire');
// @ts-expect-error a pilot that presses another game's action
store.step([() => ({ pressed: ['fire'] })]);
