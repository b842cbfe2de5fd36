import { nextFrame } from './draft.js';
import type { Frame } from './frame.js';
import type { Kinds } from './game.js';
import type { Input } from './input.js';

/** The reducer: the frame one tick later, given one input a player. A finished frame comes back as it is. */
export function advance<K extends Kinds>(
  frame: Frame<K>,
  ...inputs: (Input<NoInfer<K['action']>> | undefined)[]
): Frame<K> {
  return frame.status.outcome ? frame : nextFrame(frame, inputs);
}
