import type { Art } from 'grid-arcade';
import type { KindsOf } from 'grid-arcade/engine';
import type { blocks } from './blocks.js';

const bevel = [
  { path: 'M8 92V8H92L76 24H24V76Z', fill: 'light', opacity: 0.35 },
  { path: 'M92 8V92H8L24 76H76V24Z', fill: 'dark', opacity: 0.25 },
];
const block = (fill: string) => ({ fill, inset: 4, radius: 12, shapes: bevel });

export const blocksArt: Art<KindsOf<typeof blocks>> = {
  colors: { board: '#15172e', panel: '#24274a', wall: '#7f8fb8' },
  tiles: {
    i: block('player'),
    o: block('bonus'),
    t: block('magic'),
    s: block('rival'),
    z: block('food'),
    j: block('leaf'),
    l: block('enemy'),
    shadow: { shapes: [{ path: 'M50 50h.1', stroke: 'wall', width: 30 }] },
    wall: { shapes: [{ path: 'M0 0H16V100H0Z', fill: 'wall' }] },
  },
  backdrop: 'checks',
  effects: {
    line: { color: 'bonus', size: 6 },
    die: { color: 'enemy', size: 4, shake: true },
  },
  keys: { turn: ['ArrowUp', 'KeyW'], drop: 'Space' },
  labels: {
    title: 'Blocks',
    instructions: 'Arrows move, up turns, and Space drops.',
    touchInstructions: 'Swipe to move, and tap to turn.',
    turn: 'Turn',
    drop: 'Drop',
    lines: 'Lines {value}',
    level: 'Level {value}',
  },
};
