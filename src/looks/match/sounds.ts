import type { MatchKinds } from '../../engine/games/match/match.js';
import { slide, tune, type Sounds } from '../sounds.js';

const splinters = slide('noise', 7000, 3500, 90, 0.25);

/** Glass and bells. A cascade answers a match higher up. */
export const sounds: Sounds<MatchKinds['event']> = {
  select: [slide('sine', 880, 990, 40, 0.3)],
  swap: [slide('sine', 420, 700, 110, 0.4)],
  miss: tune('triangle', 70, 0.5, 262, 220),
  match: [splinters, ...tune('sine', 55, 0.7, 784, 988, 1175)],
  cascade: [splinters, ...tune('sine', 50, 0.7, 1047, 1319, 1568, 2093)],
  special: [slide('triangle', 520, 1560, 220, 0.5)],
  line: [slide('sawtooth', 1800, 240, 280, 0.3), slide('noise', 5000, 900, 280, 0.4)],
  bomb: [slide('noise', 2400, 90, 420, 0.9), slide('sine', 140, 45, 380)],
  star: tune('triangle', 45, 0.6, 523, 659, 784, 1047, 1319, 1568, 2093),
  shuffle: tune('noise', 70, 0.3, 1500, 2600, 1500, 2600, 1500, 2600),
  end: tune('triangle', 120, 0.7, 784, 659, 784, 1047),
};
