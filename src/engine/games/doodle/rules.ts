import { COMPASS, isDirection, type Point } from '../../core/directions.js';
import type { Tap } from '../../core/input.js';
import { INKS, type DoodleContext, type Pen } from './state.js';
import { remember, travel } from './strokes.js';

/** Puts the pen on a cell, which it inks or erases unless it is lifted. */
function drawTo(pen: Pen, { x, y }: Point, context: DoodleContext): void {
  const tile = pen.erasing ? undefined : pen.ink;
  if (!pen.lifted && context.grid.get(x, y) !== tile) {
    remember(pen, context);
    context.grid.set(x, y, tile);
  }
  pen.x = x;
  pen.y = y;
}

/** From the eraser, it returns to the ink that was put down. */
function takeNextInk(pen: Pen, { emit }: DoodleContext): void {
  if (!pen.erasing) pen.ink = INKS[INKS.indexOf(pen.ink) + 1] ?? INKS[0];
  pen.erasing = false;
  pen.inStroke = false;
  emit('color');
}

function toggleEraser(pen: Pen, { emit }: DoodleContext): void {
  pen.erasing = !pen.erasing;
  pen.inStroke = false;
  emit('eraser');
}

function liftOrLower(pen: Pen, context: DoodleContext): void {
  pen.lifted = !pen.lifted;
  pen.inStroke = false;
  drawTo(pen, pen, context);
  context.emit(pen.lifted ? 'lift' : 'lower');
}

/** The line that a running pen goes on to draw joins this stroke, so one undo brings the picture back. */
function clear(pen: Pen, context: DoodleContext): void {
  const { grid, emit } = context;
  if (grid.free < grid.columns * grid.rows) {
    pen.inStroke = false;
    remember(pen, context);
    grid.clear();
  }
  emit('clear');
}

function drawByHand(pen: Pen, tap: Tap, context: DoodleContext): void {
  if (tap.kind !== 'drag') pen.inStroke = false;
  // A picture that is begun by hand does without what the pen has drawn by itself.
  if (!pen.guided && !pen.erasing) {
    if (pen.past.length) remember(pen, context);
    context.grid.clear();
  }
  pen.guided = true;
  pen.lifted = false;
  pen.parked = true;
  drawTo(pen, tap, context);
}

/** Each straight line is a stroke. */
function turn(pen: Pen, { input }: DoodleContext): void {
  const heading = input.pressed.filter(isDirection).find((to) => pen.parked || to !== pen.heading);
  if (!heading) return;
  pen.heading = heading;
  pen.guided = true;
  pen.parked = false;
  pen.inStroke = false;
}

function cellAhead({ x, y, heading }: Pen, { options: { columns, rows } }: DoodleContext): Point {
  return {
    x: (x + COMPASS[heading].x + columns) % columns,
    y: (y + COMPASS[heading].y + rows) % rows,
  };
}

export function init({ grid }: DoodleContext): Pen {
  const [x, y] = [grid.columns >> 1, grid.rows >> 1];
  grid.set(x, y, 'ink');
  return {
    x,
    y,
    heading: 'right',
    lifted: false,
    ink: 'ink',
    erasing: false,
    parked: false,
    guided: false,
    inStroke: false,
    past: [],
    future: [],
  };
}

export function step(pen: Pen, context: DoodleContext): void {
  const { pressed, held, tap } = context.input;
  if (pressed.includes('color')) takeNextInk(pen, context);
  if (pressed.includes('eraser')) toggleEraser(pen, context);
  if (pressed.includes('pen')) liftOrLower(pen, context);
  if (pressed.includes('clear')) clear(pen, context);
  turn(pen, context);
  if (pressed.includes('undo')) travel(pen, 'undo', context);
  if (pressed.includes('redo')) travel(pen, 'redo', context);
  if (tap) drawByHand(pen, tap, context);
  const waits = pen.parked || pressed.includes('wait') || held.includes('wait');
  if (!waits) drawTo(pen, cellAhead(pen, context), context);
}
