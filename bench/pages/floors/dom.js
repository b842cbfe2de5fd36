import { bodyOf } from '../../route.js';
import { COLORS, crawl } from '../crawl.js';

/** Cells are grouped in square blocks, so that a change lays out and paints only its own block. */
const BLOCK = 16;

function addNode(parent, style) {
  const node = parent.appendChild(document.createElement('div'));
  node.style.cssText = style;
  return node;
}

/** A timer moves the tail's element to the head. */
export default function mount(root, board) {
  const { columns, rows, cellSize } = board;
  const side = BLOCK * cellSize;
  const tracks = `repeat(${BLOCK}, ${cellSize}px)`;
  const field = addNode(
    root,
    `position: relative; contain: strict; background: ${COLORS.field};
     width: ${columns * cellSize}px; height: ${rows * cellSize}px`,
  );

  const blocks = [];
  function place(node, { x, y }) {
    const [column, row] = [Math.floor(x / BLOCK), Math.floor(y / BLOCK)];
    const block = (blocks[row * columns + column] ??= addNode(
      field,
      `position: absolute; left: ${column * side}px; top: ${row * side}px;
       width: ${side}px; height: ${side}px; contain: strict; will-change: transform;
       display: grid; grid-template: ${tracks} / ${tracks}`,
    ));
    node.style.gridArea = `${(y % BLOCK) + 1} / ${(x % BLOCK) + 1}`;
    if (node.parentNode !== block) block.append(node);
    return node;
  }

  const nodes = bodyOf(board).map((cell) =>
    place(addNode(field, `background: ${COLORS.snake}`), cell),
  );
  let tail = 0;
  crawl(board, (head) => place(nodes[tail++ % nodes.length], head));
}
