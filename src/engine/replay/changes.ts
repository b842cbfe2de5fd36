import { IDLE, type FullInput } from '../core/input.js';

/** The kinds of tap, in the order of their numbers in a code, from 1. */
export const TAP_KINDS = [undefined, 'second', 'drag'] as const;

/** What a tap's number is multiplied by in a code. With 15 actions that is past the reach of `<<`. */
export const tapUnit = (actions: readonly string[]): number => 2 * 4 ** actions.length;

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

/** The tick of a cursor's next change: `Infinity` after the last. */
export const nextChange = ({ at, tick }: Cursor, changes: number[]): number =>
  at < changes.length ? tick + changes[at]! : Infinity;

/** The input of a tick, which moves the cursor on. Ask for ticks in order. It undoes `record`. */
export function readInput(
  cursor: Cursor,
  changes: number[],
  actions: string[],
  tick: number,
): FullInput {
  if (nextChange(cursor, changes) !== tick) return cursor.steady;
  const code = changes[cursor.at + 1]!;
  cursor.at += 2;
  const readPoint = () => ({ x: changes[cursor.at++]!, y: changes[cursor.at++]! });
  const named = (bits: number) => actions.filter((_, i) => bits & (2 << i));
  const held = named(code >> actions.length);
  const target = code & 1 ? readPoint() : undefined;
  const tapNumber = Math.floor(code / tapUnit(actions));
  const kind = TAP_KINDS[tapNumber - 1];
  const tap = tapNumber ? { ...readPoint(), ...(kind && { kind }) } : undefined;
  cursor.tick = tick;
  cursor.steady = { pressed: IDLE.pressed, held, target, tap: undefined };
  return { pressed: named(code), held, target, tap };
}
