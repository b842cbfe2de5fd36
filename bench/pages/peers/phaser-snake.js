import { sideAt } from '../../route.js';
import { phaserGame, SCORE_STYLE } from '../phaserGame.js';
import { drawStamp } from '../swarm.js';

const STEPS = { right: [1, 0], up: [0, -1], left: [-1, 0], down: [0, 1] };

/** The snake's picture, with no rules: a checkered lawn, an apple, a score and three discs that glide. */
export default function mount(root, { columns, rows, cellSize, tickMs }) {
  const size = { width: columns * cellSize, height: rows * cellSize };
  const centre = (cell) => (cell + 0.5) * cellSize;
  /** From the head back, and then the cell that the tail is leaving. */
  const cells = [0, 1, 2, 3].map((back) => [columns / 2 - back, rows / 2]);
  let ticks = 0;
  let sinceTick = 0;
  let segments;

  function create() {
    const lawn = this.textures.createCanvas('lawn', size.width, size.height);
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++) {
        lawn.context.fillStyle = (x + y) % 2 ? '#c3e58e' : '#d0f09a';
        lawn.context.fillRect(x * cellSize, y * cellSize, cellSize, cellSize);
      }
    }
    this.textures.addCanvas('apple', drawStamp(cellSize, 'crimson'));
    this.textures.addCanvas('segment', drawStamp(cellSize, 'royalblue'));
    this.add.image(0, 0, 'lawn').setOrigin(0);
    this.add.image(centre(2), centre(2), 'apple');
    segments = cells.slice(1).map(() => this.add.image(0, 0, 'segment'));
    this.add.text(8, 8, 'Score 0', SCORE_STYLE);
  }

  function update(_, ms) {
    for (sinceTick += ms; sinceTick >= tickMs; sinceTick -= tickMs) {
      const [dx, dy] = STEPS[sideAt(ticks++)];
      cells.unshift([cells[0][0] + dx, cells[0][1] + dy]);
      cells.pop();
    }
    for (const [i, segment] of segments.entries()) {
      const at = (axis) =>
        cells[i + 1][axis] + ((cells[i][axis] - cells[i + 1][axis]) * sinceTick) / tickMs;
      segment.setPosition(centre(at(0)), centre(at(1)));
    }
  }

  return phaserGame(root, size, { create, update }, { ticks: () => ticks, warmUp() {} });
}
