import { SnakeGame } from 'react-game-snake';
import { bodyOf, headingAt } from '../../route.js';
import { COLORS } from '../crawl.js';
import { rendererFor } from '../render.js';

const KEY_CODES = { left: 37, up: 38, right: 39 };

/**
 * It gets its full length through its context, and is steered by key events. Its edges do not wrap,
 * so it lives for one lap: 40 seconds on the smallest board.
 */
export default function mount(root, board) {
  let heading;
  let lost = false;

  function steer(context) {
    if (!heading) context.updateSnake({ parts: bodyOf(board).reverse(), direction: 'up' });
    const to = headingAt(context.snake.parts[0], board);
    if (to === heading) return;
    heading = to;
    document.dispatchEvent(new KeyboardEvent('keydown', { keyCode: KEY_CODES[to], bubbles: true }));
  }

  rendererFor(root)(
    <SnakeGame
      colors={COLORS}
      countOfHorizontalFields={board.columns}
      countOfVerticalFields={board.rows}
      fieldSize={board.cellSize}
      loopTime={board.tickMs}
      onLoopStart={steer}
      onLoose={() => (lost = true)}
    />,
  );
  return { running: () => !lost };
}
