// A tick must follow from its frame and its inputs alone, and leave both as they are. Live play,
// verifying, seeking and resuming then agree, whatever a game's rules do with their objects.
import { refuse } from './refuse.js';

const trustedSteps = /* @__PURE__ */ new WeakSet<object>();
const frozen = /* @__PURE__ */ new WeakSet<object>();

/**
 * Vouches that a `step` edits no object that is shared: with another place in the state, another
 * frame, the options or the input. Replays then run many ticks on one state, which is faster.
 */
export function trustStep<Step extends object>(step: Step): Step {
  trustedSteps.add(step);
  return step;
}

export const isTrusted = ({ step }: { step: object }): boolean => trustedSteps.has(step);

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** A `Map`, a `Set` or a typed array can be neither copied by its fields nor frozen. */
function checkPlain(value: object): void {
  if (Symbol.toStringTag in value) {
    refuse("A game's state", value[Symbol.toStringTag], 'plain objects, arrays and values');
  }
}

/**
 * A deep copy of a state. An object that stands in two places becomes two objects, unless `copies`
 * is given to remember it by.
 */
export function copyState<Value>(value: Value, copies?: Map<object, unknown>): Value {
  if (!isObject(value)) return value;
  if (copies?.has(value)) return copies.get(value) as Value;
  if (Array.isArray(value)) {
    const list = value.slice();
    copies?.set(value, list);
    for (let i = 0; i < list.length; i++) list[i] = copyState(list[i], copies);
    return list as Value;
  }
  checkPlain(value);
  const fields = { ...value };
  copies?.set(value, fields);
  for (const key in fields) if (isObject(fields[key])) fields[key] = copyState(fields[key], copies);
  return fields;
}

/** Makes a state read-only all the way down, at the cost of what is new in it. */
export function freezeState(value: unknown): void {
  if (!isObject(value) || frozen.has(value)) return;
  checkPlain(value);
  frozen.add(Object.freeze(value));
  for (const part of Object.values(value)) freezeState(part);
}

/** A plain object has at most one prototype above it, whichever frame of a page it comes from. */
const isInstance = (value: object) =>
  !!Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value);

/** A deep copy of options or of an input, for rules to keep or edit. A class's instance stays itself. */
export function lend<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(lend) as Value;
  if (!isObject(value) || isInstance(value)) return value;
  const fields = { ...value };
  for (const key in fields) if (isObject(fields[key])) fields[key] = lend(fields[key]);
  return fields;
}
