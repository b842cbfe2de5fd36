import type { MergeKinds } from '../../engine/games/merge/merge.js';
import { slide, tune, type Sounds, type Tone } from '../sounds.js';

/** What follows a slide waits until the tiles have met. */
const onArrival = (tones: Tone[]) =>
  tones.map((tone) => ({ ...tone, delay: 90 + (tone.delay ?? 0) }));

/** Wooden tiles, and a horn for each new height. */
export const sounds: Sounds<MergeKinds['event']> = {
  slide: [slide('noise', 900, 300, 80, 0.25)],
  merge: onArrival([slide('triangle', 392, 660, 90, 0.7)]),
  climb: onArrival(tune('triangle', 80, 0.7, 523, 659, 880)),
  win: onArrival(tune('square', 130, 0.3, 392, 523, 659, 784, 659, 784, 1047)),
  end: onArrival(tune('triangle', 180, 0.7, 440, 392, 330, 262)),
};
