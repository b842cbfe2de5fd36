export const SIZES = [
  { columns: 20, rows: 20, length: 3, cellSize: 30, tickMs: 100 },
  { columns: 64, rows: 48, length: 1000, cellSize: 9, tickMs: 100 },
  { columns: 200, rows: 200, length: 10_000, cellSize: 3, tickMs: 100 },
];

const kit = (renderer) => ({
  label: 'grid-arcade',
  role: 'kit',
  page: 'kit/snake.jsx',
  props: { renderer, smooth: false, edges: 'wrap', view: 'whole' },
});
const peer = (label, file, more) => ({ label, role: 'peer', page: `peers/${file}`, ...more });
const floor = (file) => ({ label: 'floor', role: 'floor', page: `floors/${file}` });

/** Who runs on each board. A `plain` peer uses no React. */
export const BOARDS = {
  canvas: [
    floor('canvas.js'),
    kit('canvas'),
    peer('rot-js (no React)', 'rot-js.js', { role: 'plain' }),
    peer('react-game-snake', 'react-game-snake.jsx'),
    peer('react-konva', 'react-konva.jsx'),
  ],
  DOM: [
    floor('dom.js'),
    kit('dom'),
    peer('snake-game-react', 'snake-game-react.jsx', { sizes: SIZES.slice(0, 1) }),
    peer('react-snake-lib', 'react-snake-lib.jsx'),
    peer('memoised React grid', 'react-grid.jsx'),
  ],
};

export const cases = Object.entries(BOARDS).flatMap(([board, entrants]) =>
  entrants.flatMap(({ sizes = SIZES, ...entrant }) =>
    sizes.map((size) => ({
      ...entrant,
      name: `${board} ${size.columns}x${size.rows} ${entrant.role} ${entrant.label}`,
      props: { ...size, ...entrant.props },
      board,
      size,
    })),
  ),
);
