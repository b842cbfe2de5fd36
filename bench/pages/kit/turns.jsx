import mountSnake from './snake.jsx';

/** Keeps a cell's box clear of what is drawn at the edge of its neighbours. */
const MARGIN = 1;

/** A snake for the keyboard, which marks each key press and each turn in the trace. */
export default async function mount(root, props) {
  // Before the game mounts, which keeps its keys from all later listeners.
  addEventListener(
    'keydown',
    (event) => performance.mark('key', { startTime: event.timeStamp }),
    true,
  );
  const probe = await mountSnake(root, { ...props, pilots: [], edges: 'wrap' });
  const game = probe.game();
  const entered = [];

  game.focus();
  game.subscribe(({ frame }, before) => {
    const { head, heading } = frame.state.snakes[0];
    if (heading === before.frame.state.snakes[0].heading) return;
    performance.mark('turn');
    entered.push(head);
  });

  function boxOf({ x, y }) {
    const { left, top, width } = root.querySelector('.ga-board').getBoundingClientRect();
    const cell = width / game.getState().frame.grid.columns;
    const side = cell - 2 * MARGIN;
    return { x: left + x * cell + MARGIN, y: top + y * cell + MARGIN, width: side, height: side };
  }
  return { ...probe, enteredCells: () => entered.map(boxOf) };
}
