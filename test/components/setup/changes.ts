import fc from 'fast-check';
import { consoleTheme, lcdTheme, neonTheme } from 'grid-arcade';
import { idle } from './games.js';

/** Values for the props that never restart a game. */
export const LIVE = {
  renderer: ['dom', 'canvas'],
  theme: [consoleTheme, lcdTheme, neonTheme],
  cellSize: [4, 17.5],
  speed: [0.1, 3],
  smooth: [true, false],
  controls: [{ pad: true }, { scope: 'page' }, { stepMode: true }, { keys: { up: 'KeyP' } }],
  pilots: [[idle], [null, idle]],
  attract: [idle],
  sound: [true],
  labels: [{ score: '{score}!' }],
  screens: [{ paused: null, over: 'Over' }],
  autoStart: [true],
  paused: [true, false],
  getSeed: [async () => 5],
  dir: ['rtl'],
};

export const pick = (values) => fc.constantFrom(...values);

/** One of these props set to one of its values, or left out. */
export const changeOf = (props) =>
  fc.oneof(
    ...Object.entries(props).map(([name, values]) =>
      pick([...values, undefined]).map((value) => ({ [name]: value })),
    ),
  );
