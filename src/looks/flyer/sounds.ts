import type { FlyerKinds } from '../../engine/games/flyer/state.js';
import { slide, tune, type Sounds } from '../sounds.js';

/** The tunes keep to a scale of five notes, so any two sound well together. */
export const sounds: Sounds<FlyerKinds['event']> = {
  flap: [slide('sine', 320, 620, 80, 0.4), slide('noise', 700, 1800, 70, 0.15)],
  pass: [slide('triangle', 392, 440, 70, 0.3)],
  collect: tune('sine', 55, 0.55, 1175, 1568),
  streak: tune('triangle', 70, 0.5, 587, 784, 880, 1175),
  bump: [slide('sine', 180, 520, 160, 0.7)],
  hurt: [slide('noise', 1500, 200, 200, 0.7), slide('square', 660, 220, 240, 0.3)],
  die: [slide('noise', 1500, 120, 320, 0.8), ...tune('triangle', 170, 0.7, 587, 494, 392, 294)],
  win: tune('triangle', 120, 0.7, 587, 659, 784, 880, 1175),
};
