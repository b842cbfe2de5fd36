import type { Color, Shape } from '../theme.js';
import { COLUMN, fill, line, look, oval, pair, solid, star, symmetric } from './shapes.js';

/** A ring around each power-up tells it from an enemy. */
const badge = (color: Color, ...icon: Shape[]) =>
  look(line(color, 8, oval(50, 50, 45)), fill('board', oval(50, 50, 41)), ...icon);

const HEART = 'M50,77C18,56 20,28 37,28Q46,28 50,38Q54,28 63,28C80,28 82,56 50,77Z';
const SHIELD = 'M50,21Q62,29 73,29C74,56 66,70 50,80C34,70 26,56 27,29Q38,29 50,21Z';
const RUNGS = Array.from({ length: 24 }, (_, index) => `M18,${4 * index + 3}l32,2 32,-2`);

/** Enemy fire, the warnings of it, and the power-ups. */
export const signLooks = {
  orb: look(solid('enemy', oval(50, 50, 45), 8), fill('light', oval(50, 50, 22))),
  bolt: look(solid('bonus', star(4, 47, 33), 8), fill('enemy', oval(50, 50, 19))),
  ray: look(line('enemy', 100, COLUMN), line('light', 36, COLUMN)),
  lane: look(line('enemy', 5, pair('M2,0 2,100')), line('enemy', 0.7, RUNGS.join(''))),
  charge: look(line('enemy', 7, oval(50, 50, 40)), solid('light', star(4, 34, 11), 3)),
  alert: look(
    solid('bonus', 'M50,7 96,88H4Z', 5),
    line('dark', 10, 'M50,38V59'),
    fill('dark', oval(50, 75, 6)),
  ),
  spread: badge(
    'player',
    line('player', 7, 'M50,76V34' + pair('M55,72 69,44')),
    fill('player', symmetric('50,17 61,36') + pair('M77,28 79,50 59,40Z')),
  ),
  laser: badge('bonus', solid('bonus', 'M58,16 28,55H46L41,84 72,43H53Z', 3)),
  shield: badge('rival', fill('rival', SHIELD), line('light', 6, 'M40,49 48,58 61,40')),
  bomb: badge(
    'magic',
    line('magic', 6, 'M54,44Q60,26 69,31'),
    fill('magic', oval(47, 56, 22)),
    fill('bonus', oval(70, 31, 7)),
    line('light', 4, 'M35,54Q37,46 44,44'),
  ),
  life: badge('food', fill('food', HEART), line('light', 4, 'M32,43Q32,36 38,36')),
};
