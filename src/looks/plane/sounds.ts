import type { PlaneKinds } from '../../engine/games/plane/state.js';
import { slide, tune, type Sounds } from '../sounds.js';

/** What happens many times a second is short and quiet, so that what matters stands out. */
export const sounds: Sounds<PlaneKinds['event']> = {
  fire: [slide('square', 1150, 520, 55, 0.14)],
  damage: [slide('triangle', 330, 240, 35, 0.3)],
  hit: [slide('noise', 2600, 300, 140, 0.55), slide('triangle', 420, 110, 110, 0.5)],
  defeat: [
    slide('noise', 2200, 60, 1100),
    slide('sawtooth', 150, 30, 800, 0.5),
    ...tune('square', 110, 0.35, 523, 659, 784, 1047).map((tone) => ({
      ...tone,
      delay: 550 + tone.delay!,
    })),
  ],
  escape: [],
  wave: tune('triangle', 90, 0.6, 392, 523, 659),
  alarm: tune('sawtooth', 260, 0.35, 440, 311, 440, 311, 440, 311),
  dive: [slide('sine', 1250, 380, 420, 0.16)],
  warn: [slide('sawtooth', 110, 620, 700, 0.25)],
  phase: [slide('noise', 1200, 120, 420, 0.8), slide('square', 98, 196, 380, 0.4)],
  collect: tune('square', 55, 0.35, 659, 880, 1109, 1319),
  bomb: [slide('noise', 4200, 70, 850), slide('sine', 130, 32, 700)],
  block: [slide('sine', 1500, 280, 280, 0.7), slide('noise', 6000, 2400, 110, 0.4)],
  hurt: [slide('noise', 1700, 140, 420, 0.9), slide('sawtooth', 290, 65, 380, 0.55)],
  die: [slide('noise', 1900, 55, 1000), ...tune('triangle', 210, 0.7, 392, 330, 262, 196)],
  win: tune('square', 120, 0.4, 523, 659, 784, 659, 1047),
};
