import type { Frame } from './frame.js';
import type { Kinds } from './game.js';
import { IDLE, type FullInput, type Input, type Tap } from './input.js';
import { anyOf, checkKind, refuse, show } from './refuse.js';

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

/** A copy of a tap. Refuses one that no player could make in this game. */
export function checkTap<K extends Kinds>({ game, grid }: Frame<K>, tap: Tap): Tap {
  if (!game.taps) throw new Error(`${game.id} takes no taps: its definition lacks taps: true.`);
  checkKind(tap, 'an object', 'A tap');
  const { x, y, kind } = tap;
  if (!grid.has(x, y)) {
    const board = `${grid.columns}×${grid.rows}`;
    throw new Error(
      `A tap must be on a cell of the ${board} board, but is at (${show(x)}, ${show(y)}).`,
    );
  }
  // JSON would not keep a −0.
  const cell = { x: x + 0, y: y + 0 };
  if (kind === undefined) return cell;
  const kinds = [game.secondTap && 'second', game.tapOn === 'drag' && 'drag'].filter(Boolean);
  if (!kinds.includes(kind)) refuse("A tap's kind", kind, anyOf(kinds));
  return { ...cell, kind };
}

/** Checks an input against a frame's game, and fills in what it leaves out. */
export function checkInput<K extends Kinds>(
  frame: Frame<K>,
  input: Input<K['action']>,
): FullInput<K['action']> {
  if (Object.prototype.toString.call(input) !== '[object Object]') {
    refuse('An input', input, 'an object such as { pressed: [] }');
  }
  for (const key in input) {
    if (!(key in IDLE)) refuse('A key of an input', key, anyOf(Object.keys(IDLE)));
  }
  const { pressed = IDLE.pressed, held = IDLE.held, target, tap } = input;
  const { actions } = frame.game;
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
    tap: tap === undefined ? tap : checkTap(frame, tap),
  };
}
