import type { DoodleKinds } from '../../engine/games/doodle/state.js';
import type { Art } from '../art.js';
import { outlineTheme } from '../themes/outline.js';

/** Tells the pen from the ink that it crosses. */
const NIB = 'M35 35h30v30H35z';

/** The doodle's looks, keys and strings. */
export const doodleArt: Art<DoodleKinds> = {
  theme: outlineTheme,
  tiles: {
    pen: { fill: 'player', outline: 'text', shapes: [{ path: NIB, fill: 'light' }] },
    liftedPen: { outline: 'text', shapes: [{ path: NIB, fill: 'player' }] },
    ink: { fill: 'player' },
    ink2: { fill: 'food' },
    ink3: { fill: 'bonus' },
    ink4: { fill: 'leaf' },
    ink5: { fill: 'magic' },
  },
  text: {
    liftedPen: '+',
    ink2: { color: 'food' },
    ink3: { color: 'bonus' },
    ink4: { color: 'leaf' },
    ink5: { color: 'magic' },
  },
  scoreless: true,
  // Clearing cannot be undone, so its keys lie far from those that steer.
  keys: { color: 'KeyC', clear: ['Backspace', 'Delete'], wait: 'KeyZ' },
  labels: {
    title: 'Doodle',
    instructions:
      'Steer with the arrow keys or WASD. Space lifts the pen, C changes color, Delete clears, V saves.',
    touchInstructions: 'Swipe to steer. Tap to lift the pen.',
    pen: 'Pen',
    color: 'Color',
    clear: 'Clear',
    wait: 'Wait',
    lift: 'Lift the pen',
    lower: 'Lower the pen',
    ink: 'Color {value} of {count}',
    save: 'Save as PNG',
    fileName: 'doodle',
  },
};
