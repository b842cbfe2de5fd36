import library from 'snake-game-react';
import { sideAt } from '../../route.js';
import { COLORS } from '../crawl.js';
import { rendererFor } from '../render.js';

const Snake = library.default;
const KEYS = { left: 'ArrowLeft', up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown' };

/** Presses a key after each tick that ends a side of the square. Its game ticks by `setInterval`. */
function steerRound() {
  const { setInterval } = window;
  let tick = 0;
  window.setInterval = (callback, ms) =>
    setInterval(() => {
      if (sideAt(tick) !== sideAt(++tick)) {
        document.dispatchEvent(new KeyboardEvent('keydown', { code: KEYS[sideAt(tick)] }));
      }
      callback();
    }, ms);
}

/** It has one size and one speed. Unless it `turns`, it circles one row for ever. */
export default function mount(root, { turns }) {
  if (turns) steerRound();
  // It centres a board of 35% of the window's width.
  root.style.width = '35vw';
  rendererFor(root)(
    <Snake color1={COLORS.snake} color2={COLORS.food} backgroundColor={COLORS.field} />,
  );
  return { running: () => !root.querySelector('.game-splash') };
}
