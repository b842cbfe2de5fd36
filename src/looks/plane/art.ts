import type { PlaneKinds } from '../../engine/games/plane/state.js';
import type { Art } from '../art.js';
import { bossLooks } from './bossLooks.js';
import { enemyLooks } from './enemyLooks.js';
import { playerLooks } from './playerLooks.js';
import { shadedLooks } from './shadedLooks.js';
import { planeFigures } from './figures.js';
import { signLooks } from './signLooks.js';
import { SKY } from './sky.js';
import { textLooks } from './textLooks.js';

const enemies = Object.keys({ ...enemyLooks, ...bossLooks }).filter((tile) => tile !== 'enemy');

/** All of the plane game's art that is plain data. */
export const planeLooks: Art<PlaneKinds> = {
  colors: SKY,
  tiles: shadedLooks,
  flat: { ...playerLooks, ...enemyLooks, ...bossLooks, ...signLooks },
  text: textLooks,
  follows: { ghost: 'plane', ...Object.fromEntries(enemies.map((tile) => [tile, 'enemy'])) },
  playerTiles: ['plane', 'ghost'],
  backdrop: 'stars',
  effects: {
    hit: { kind: 'blast', color: 'bonus', size: 4, wreck: true },
    alarm: { kind: 'ring', color: 'light', size: 16, shake: true },
    phase: { kind: 'blast', color: 'bonus', size: 8, shake: true },
    defeat: { kind: 'blast', color: 'bonus', size: 17, wreck: true, fuse: 750, shake: true },
    collect: { kind: 'ring', color: 'player', size: 4, named: true },
    bomb: { kind: 'ring', color: 'magic', size: 50, shake: true },
    block: { kind: 'ring', color: 'rival', size: 7 },
    hurt: { kind: 'blast', color: 'bonus', size: 6, shake: true },
    die: { kind: 'blast', color: 'bonus', size: 9, wreck: true, shake: true },
    win: { kind: 'ring', color: 'bonus', size: 24 },
  },
  sounds: () => import('./sounds.js'),
  labels: {
    title: 'Plane',
    instructions: 'Fly with {steer}. {fire} fires.',
    touchInstructions: 'Drag to fly and fire.',
    'instructions.auto': 'Fly with {steer}. The gun fires by itself.',
    'touchInstructions.auto': 'Drag to fly. The gun fires by itself.',
    fire: 'Fire',
    lives: 'Lives {value}',
    wave: 'Wave {value}',
    combo: '×{value}',
    boss: 'Boss {value}%',
    spread: 'Side guns',
    laser: 'Laser',
    shield: 'Shield',
    bomb: 'Bomb',
    life: 'Extra life',
    accuracy: 'Accuracy {value}%',
  },
  pieceOf: ({ state: { plane }, options }) => ({ x: plane.x, y: plane.y, lift: options.dragLift }),
  ...planeFigures,
};
