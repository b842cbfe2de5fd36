import type { DoodleContext, Pen, Stage } from './state.js';

/** How many strokes can be undone. */
const MAX_STROKES = 200;

const stageOf = ({ x, y }: Pen, { grid }: DoodleContext): Stage => ({
  x,
  y,
  cells: grid.snapshot(),
});

/** Call it before the picture changes. If that begins a stroke, `undo` will lead back to here. */
export function remember(pen: Pen, context: DoodleContext): void {
  if (pen.inStroke) return;
  pen.past = [...pen.past.slice(1 - MAX_STROKES), stageOf(pen, context)];
  pen.future = [];
  pen.inStroke = true;
}

/** Undoes or redoes a stroke. It parks the pen, which would otherwise draw a new one at once. */
export function travel(pen: Pen, way: 'undo' | 'redo', context: DoodleContext): void {
  const [ahead, behind] =
    way === 'undo' ? (['past', 'future'] as const) : (['future', 'past'] as const);
  const stage = pen[ahead].at(-1);
  if (!stage) return;
  pen[behind] = [...pen[behind], stageOf(pen, context)];
  pen[ahead] = pen[ahead].slice(0, -1);
  context.grid.restore(stage.cells);
  pen.x = stage.x;
  pen.y = stage.y;
  pen.parked = true;
  pen.inStroke = false;
  context.emit(way);
}
