import { faint, fill, line, look } from '../plane/shapes.js';
import type { Color, Shape } from '../theme.js';

/** A piece of folded paper in an outline of ink. The faces that turn from the light are `shaded`. */
export const folded = (color: Color, outline: string, shaded: string, ...more: Shape[]) =>
  look(fill(color, outline), faint(0.22, fill('dark', shaded)), line('dark', 4, outline), ...more);
