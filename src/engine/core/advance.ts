import { checkInput } from './checkInput.js';
import { nextFrame } from './draft.js';
import type { Frame } from './frame.js';
import type { Kinds } from './game.js';
import { IDLE, type Input } from './input.js';
import { refuse } from './refuse.js';

/** The reducer: the frame one tick later, given one input a player. A finished frame comes back as it is. */
export function advance<K extends Kinds>(
  frame: Frame<K>,
  ...inputs: (Input<NoInfer<K['action']>> | undefined)[]
): Frame<K> {
  const { scores, outcome } = frame.status;
  if (outcome) return frame;
  if (inputs.length > scores.length) {
    refuse('The number of inputs', inputs.length, `at most ${scores.length}`);
  }
  const inputOf = (player: number) =>
    inputs[player] === undefined ? IDLE : checkInput(frame, inputs[player]);
  return nextFrame(
    frame,
    scores.map((_, player) => inputOf(player)),
  );
}
