import type { SnakeKinds } from '../../../engine/games/snake/state.js';
import type { Art } from '../../themes/art.js';

const load = (name: 'drawings' | 'inText' | 'inSquares') => async () =>
  (await import('./drawings.js'))[name];

/** How the snake game looks and speaks, for `<Replay>` and for layouts of your own. */
export const snakeArt: Art<SnakeKinds> = {
  load: /* @__PURE__ */ load('drawings'),
  labels: {
    title: 'Snake',
    instructions: 'Steer with the arrow keys or WASD.',
    touchInstructions: 'Swipe to steer.',
    length: 'Length {value}',
    secondsLeft: 'Time {value}',
    ahead: 'Heading {heading}, {distance} clear',
    nearestFood: 'Food {where}',
    cells: '{count} {direction}',
  },
};

export const textArt: Art<SnakeKinds> = {
  load: /* @__PURE__ */ load('inText'),
  labels: { ...snakeArt.labels, againHint: 'Play again? (Y/N)' },
};

export const squaresArt: Art<SnakeKinds> = { ...snakeArt, load: /* @__PURE__ */ load('inSquares') };
