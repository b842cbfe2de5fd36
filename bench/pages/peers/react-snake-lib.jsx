import { flushSync } from 'react-dom';
import { Snake } from 'react-snake-lib';
import { rendererFor } from '../render.js';

/** Its boards are square and its snake starts at length 3. It circles one row for ever. */
export default function mount(root, { columns, rows, cellSize, tickMs }) {
  const side = `${columns * cellSize}px`;
  let lost = false;
  rendererFor(root)(
    <Snake
      size={Math.round(Math.sqrt(columns * rows))}
      width={side}
      height={side}
      snakeSpeed={tickMs}
      noWall
      boxShadow="none"
      borderRadius={0}
      snakeHeadRadius={0}
      onGameOver={() => (lost = true)}
    />,
  );
  flushSync(() => root.querySelector('.snakeBoard > div').click());
  document.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
  return { running: () => !lost };
}
