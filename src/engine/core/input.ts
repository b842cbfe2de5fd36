import type { Point } from './directions.js';
import type { Frame } from './frame.js';
import type { Kinds } from './game.js';
import { anyOf, refuse } from './refuse.js';

/** What one player does on one tick. */
export interface Input<Action extends string = string> {
  /** What is new on this tick. */
  readonly pressed?: readonly Action[];
  /** What is down now. */
  readonly held?: readonly Action[];
  /** Where a finger or the mouse is dragging, in whole hundredths of a cell. */
  readonly target?: Point;
}

/** An input as `step` gets it: both lists are there, in the order of the game's `actions`. */
export interface FullInput<Action extends string = string> extends Input<Action> {
  readonly pressed: readonly Action[];
  readonly held: readonly Action[];
}

/** Plays in place of a person: a function from a frame to that player's input. */
export type Pilot<K extends Kinds = Kinds> = (
  frame: Frame<K>,
  player: number,
) => Input<K['action']>;

/** A replay keeps a tick's pressed and held actions as the bits of one integer, which has 31. */
export const MAX_ACTIONS = 15;

const NONE: readonly never[] = [];

/** The input of a player who does nothing. */
export const IDLE: FullInput<never> = { pressed: NONE, held: NONE, target: undefined };

/** Refuses anything but one of a game's actions. */
export function checkAction(actions: object, action: unknown): void {
  if (typeof action !== 'string' || !Object.hasOwn(actions, action)) {
    refuse('An action', action, anyOf(Object.keys(actions)));
  }
}

function checkList<Action extends string>(actions: object, list: readonly Action[], name: string) {
  if (!Array.isArray(list as unknown)) refuse(name, list, 'a list of actions');
  for (const action of list) checkAction(actions, action);
  // A replay stores sets of actions, so their order must not matter to the rules.
  return list.length > 1
    ? (Object.keys(actions) as Action[]).filter((a) => list.includes(a))
    : list;
}

/** Checks an input against a game's actions, and fills in what it leaves out. */
export function checkInput<Action extends string>(
  actions: object,
  input: Input<Action>,
): FullInput<Action> {
  if (Object.prototype.toString.call(input) !== '[object Object]') {
    refuse('An input', input, 'an object such as { pressed: [] }');
  }
  for (const key in input) {
    if (!(key in IDLE)) refuse('A key of an input', key, anyOf(Object.keys(IDLE)));
  }
  const { pressed = NONE, held = NONE, target } = input;
  if (
    target !== undefined &&
    !(Number.isSafeInteger(target?.x) && Number.isSafeInteger(target.y))
  ) {
    refuse('target', target, 'an object with integers x and y');
  }
  return {
    pressed: checkList(actions, pressed, 'pressed'),
    held: checkList(actions, held, 'held'),
    target,
  };
}
