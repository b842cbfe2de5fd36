import { drawStamp } from '../swarm.js';
import mountSnake from './snake.jsx';

/** A snake whose tiles and background are all images with a side of so many pixels. */
export default function mount(root, { pixels, ...props }) {
  const image = (color) => drawStamp(pixels, color).toDataURL();
  const skin = image('teal');
  const tiles = { head: { image: image('navy'), turns: true }, body: skin, tail: skin };
  const theme = { background: image('ivory'), tiles: { ...tiles, food: image('crimson') } };
  return mountSnake(root, { ...props, theme });
}
