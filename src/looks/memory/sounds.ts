import type { MemoryKinds } from '../../engine/games/memory/memory.js';
import { slide, tune, type Sounds } from '../sounds.js';

/** Cards that swish, and bubbles that rise. */
export const sounds: Sounds<MemoryKinds['event']> = {
  flip: [slide('noise', 2400, 900, 60, 0.35), slide('sine', 330, 520, 70, 0.3)],
  match: [392, 523, 784].map((from, index) => ({
    ...slide('sine', from, 1.8 * from, 90, 0.7),
    delay: 70 * index,
  })),
  miss: [slide('sine', 300, 190, 150, 0.45)],
  win: tune('triangle', 110, 0.7, 523, 659, 784, 1047, 784, 1047, 1319),
  end: tune('sine', 200, 0.7, 440, 349, 262),
};
