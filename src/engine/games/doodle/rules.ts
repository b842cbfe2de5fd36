import { COMPASS, isDirection } from '../../core/directions.js';
import { INKS, type DoodleContext, type Pen } from './state.js';

function mark({ x, y, lifted, ink }: Pen, { grid }: DoodleContext): void {
  if (!lifted) grid.set(x, y, ink);
}

function takeNextInk(pen: Pen, { emit }: DoodleContext): void {
  pen.ink = INKS[INKS.indexOf(pen.ink) + 1] ?? INKS[0];
  emit('color');
}

function liftOrLower(pen: Pen, context: DoodleContext): void {
  pen.lifted = !pen.lifted;
  mark(pen, context);
  context.emit(pen.lifted ? 'lift' : 'lower');
}

function clear({ grid, emit }: DoodleContext): void {
  grid.forEach((x, y) => grid.set(x, y, undefined));
  emit('clear');
}

function turn(pen: Pen, { input }: DoodleContext): void {
  pen.heading = input.pressed.filter(isDirection).find((to) => to !== pen.heading) ?? pen.heading;
}

function move(pen: Pen, { options: { columns, rows } }: DoodleContext): void {
  pen.x = (pen.x + COMPASS[pen.heading].x + columns) % columns;
  pen.y = (pen.y + COMPASS[pen.heading].y + rows) % rows;
}

export function init(context: DoodleContext): Pen {
  const { columns, rows } = context.options;
  const pen: Pen = { x: columns >> 1, y: rows >> 1, heading: 'right', lifted: false, ink: 'ink' };
  mark(pen, context);
  return pen;
}

export function step(pen: Pen, context: DoodleContext): void {
  const { pressed, held } = context.input;
  if (pressed.includes('color')) takeNextInk(pen, context);
  if (pressed.includes('pen')) liftOrLower(pen, context);
  if (pressed.includes('clear')) clear(context);
  turn(pen, context);
  if (pressed.includes('wait') || held.includes('wait')) return;
  move(pen, context);
  mark(pen, context);
}
