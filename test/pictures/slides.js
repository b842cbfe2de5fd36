// Runs in the browser: a game that shows one given picture on each tick.
import { defineGame, integer } from 'grid-arcade/engine';

/** Each slide has `cells` as `[x, y, tile, text]`, `sprites` and a `camera`. The last one stays. */
export function slideShow({ slides, columns = 4, rows = 3, tickMs = 60_000, turns }) {
  function show(state, { grid, tick }) {
    state.slide = Math.min(tick, slides.length - 1);
    grid.clear();
    for (const [x, y, tile, text] of slides[state.slide].cells ?? [])
      grid.set(x, y, tile, { text });
    return state;
  }
  return defineGame({
    id: 'slides',
    turns,
    actions: { next: 'queued' },
    tiles: { a: 'a', b: 'b', c: 'c' },
    options: {
      columns: integer(columns, 1, 1000),
      rows: integer(rows, 1, 1000),
      tickMs: integer(tickMs, 1, 60_000),
    },
    init: (context) => show({}, context),
    step: (state, context) => void show(state, context),
    status: () => ({ scores: [0] }),
    sprites: ({ slide }) => slides[slide].sprites ?? [],
    camera: ({ slide }) => slides[slide].camera ?? { x: 0, y: 0 },
  });
}
