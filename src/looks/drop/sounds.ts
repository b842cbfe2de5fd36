import type { DropKinds } from '../../engine/games/drop/state.js';
import { slide, tune, type Sounds } from '../sounds.js';

/** A catch comes several times a second, so it is short and soft. */
export const sounds: Sounds<DropKinds['event']> = {
  catch: [slide('sine', 440, 880, 80, 0.6), slide('triangle', 190, 120, 50, 0.4)],
  rare: tune('triangle', 60, 0.6, 1047, 1319, 1568, 2093),
  streak: tune('square', 70, 0.25, 523, 659, 784),
  miss: [slide('noise', 900, 200, 110, 0.4), slide('sine', 220, 110, 140, 0.45)],
  bomb: [slide('noise', 2400, 80, 520), slide('sine', 140, 40, 420)],
  dud: [slide('noise', 3200, 900, 120, 0.12)],
  hurry: [slide('square', 990, 990, 60, 0.25)],
  end: tune('triangle', 130, 0.7, 784, 659, 784, 1047),
};
