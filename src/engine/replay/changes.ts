import { IDLE, type FullInput } from '../core/input.js';

/** How far one player's changes of input have been read. */
export interface Cursor {
  /** The index of the next change. */
  at: number;
  /** The tick of the last change. */
  tick: number;
  /** What carries on from the last change. */
  steady: FullInput;
}

export const firstCursor = (): Cursor => ({ at: 0, tick: 0, steady: IDLE });

/** The input of a tick, which moves the cursor on. Ask for ticks in order. It undoes `record`. */
export function readInput(
  cursor: Cursor,
  changes: number[],
  actions: string[],
  tick: number,
): FullInput {
  const { at } = cursor;
  if (at === changes.length || cursor.tick + changes[at]! !== tick) return cursor.steady;
  const code = changes[at + 1]!;
  const named = (bits: number) => actions.filter((_, i) => bits & (2 << i));
  const held = named(code >> actions.length);
  const target = code & 1 ? { x: changes[at + 2]!, y: changes[at + 3]! } : undefined;
  cursor.at += target ? 4 : 2;
  cursor.tick = tick;
  cursor.steady = { pressed: IDLE.pressed, held, target };
  return { pressed: named(code), held, target };
}
