import type { DoodleKinds } from '../../engine/games/doodle/state.js';
import type { Art } from '../art.js';
import type { Color, Look } from '../theme.js';
import { outlineTheme } from '../themes/outline.js';

/** Tells the pen from the ink that it crosses. */
const NIB = 'M35 35h30v30H35z';
const CROSS = { path: 'M30 30l40 40m0-40L30 70', stroke: 'text', width: 14 };

const pen = (fill: Color): Look => ({
  fill,
  outline: 'text',
  shapes: [{ path: NIB, fill: 'light' }],
});
const liftedPen = (fill: Color): Look => ({ outline: 'text', shapes: [{ path: NIB, fill }] });

/** The doodle's looks, keys and strings. */
export const doodleArt: Art<DoodleKinds> = {
  theme: outlineTheme,
  colors: { board: { light: '#fff' }, panel: { light: '#f1f4f8' } },
  tiles: {
    ink: { fill: 'player' },
    ink2: { fill: 'food' },
    ink3: { fill: 'bonus' },
    ink4: { fill: 'leaf' },
    ink5: { fill: 'magic' },
    pen: pen('player'),
    pen2: pen('food'),
    pen3: pen('bonus'),
    pen4: pen('leaf'),
    pen5: pen('magic'),
    liftedPen: liftedPen('player'),
    liftedPen2: liftedPen('food'),
    liftedPen3: liftedPen('bonus'),
    liftedPen4: liftedPen('leaf'),
    liftedPen5: liftedPen('magic'),
    eraser: { fill: 'board', outline: 'text', shapes: [CROSS] },
    liftedEraser: { shapes: [CROSS] },
  },
  text: {
    ink2: { color: 'food' },
    ink3: { color: 'bonus' },
    ink4: { color: 'leaf' },
    ink5: { color: 'magic' },
    pen2: { color: 'food' },
    pen3: { color: 'bonus' },
    pen4: { color: 'leaf' },
    pen5: { color: 'magic' },
    liftedPen: '+',
    liftedPen2: { text: '+', color: 'food' },
    liftedPen3: { text: '+', color: 'bonus' },
    liftedPen4: { text: '+', color: 'leaf' },
    liftedPen5: { text: '+', color: 'magic' },
    eraser: 'X',
    liftedEraser: 'x',
  },
  follows: {
    pen2: 'pen',
    pen3: 'pen',
    pen4: 'pen',
    pen5: 'pen',
    liftedPen2: 'liftedPen',
    liftedPen3: 'liftedPen',
    liftedPen4: 'liftedPen',
    liftedPen5: 'liftedPen',
  },
  scoreless: true,
  // The keys that clear lie far from those that steer.
  keys: { color: 'KeyC', clear: ['Backspace', 'Delete'], wait: 'KeyZ', eraser: 'KeyE' },
  labels: {
    title: 'Doodle',
    instructions:
      'Draw with the mouse, or steer with {steer}. {pen} lifts the pen, {color} changes color, {eraser} erases, V saves.',
    touchInstructions: 'Draw with a finger.',
    pen: 'Pen',
    color: 'Color',
    clear: 'Clear',
    wait: 'Wait',
    eraser: 'Eraser',
    undo: 'Undo',
    redo: 'Redo',
    lift: 'Lift the pen',
    lower: 'Lower the pen',
    ink: 'Color {value} of {count}',
    swatch: 'Ink {value}',
    save: 'Save as PNG',
    share: 'Share',
    saveFailed: 'The picture could not be saved',
    foreignImage: 'The picture has an image from another site, which forbids saving it',
    noBackground: 'The background could not be saved with the picture',
    holdToSave: 'Press and hold the picture to save it.',
    close: 'Close',
    otherGame: 'Open saved picture',
    notSaved: 'Your picture is not being kept. Save it as a PNG.',
    fileName: 'doodle',
  },
};
