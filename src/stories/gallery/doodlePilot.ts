import type { DoodleKinds, Pilot } from 'grid-arcade/engine';

/** Ticks for each petal, and for a whole picture with the time to look at it. */
const [PETAL, PICTURE] = [36, 180];

/** Draws a flower as a finger would, each petal in another colour, and then begins again. */
export const doodlePilot: Pilot<DoodleKinds> = ({ tick, options: { columns, rows } }) => {
  const time = tick % PICTURE;
  if (time === PICTURE - 1) return { pressed: ['clear'] };
  if (time > 4 * PETAL) return { held: ['wait'] };
  const angle = (Math.PI / 2) * (time / PETAL);
  const radius = 0.56 * Math.min(columns, rows) * Math.abs(Math.sin(2 * angle));
  const x = Math.floor(columns / 2 + radius * Math.cos(angle));
  const y = Math.floor(rows / 2 + radius * Math.sin(angle));
  return { pressed: time % PETAL ? [] : ['color'], tap: { x, y, kind: time ? 'drag' : undefined } };
};
