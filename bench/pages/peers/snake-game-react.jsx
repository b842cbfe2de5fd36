import library from 'snake-game-react';
import { COLORS } from '../crawl.js';
import { rendererFor } from '../render.js';

const Snake = library.default;

/** It has one size and one speed, and left alone it circles one row for ever. */
export default function mount(root) {
  // It centres a board of 35% of the window's width.
  root.style.width = '35vw';
  rendererFor(root)(
    <Snake color1={COLORS.snake} color2={COLORS.food} backgroundColor={COLORS.field} />,
  );
  return { running: () => !root.querySelector('.game-splash') };
}
