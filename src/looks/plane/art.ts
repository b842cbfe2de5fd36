import type { PlaneKinds } from '../../engine/games/plane/state.js';
import type { Art } from '../art.js';
import { bossLooks } from './bossLooks.js';
import { enemyLooks } from './enemyLooks.js';
import { planeLooks } from './planeLooks.js';
import { signLooks } from './signLooks.js';
import { SKY } from './sky.js';
import { textLooks } from './textLooks.js';

const smallEnemies = Object.keys(enemyLooks).filter((tile) => tile !== 'enemy');

/** How the plane game looks, sounds and speaks. */
export const planeArt: Art<PlaneKinds> = {
  theme: { colors: SKY },
  tiles: { ...planeLooks, ...enemyLooks, ...bossLooks, ...signLooks },
  text: textLooks,
  follows: { ghost: 'plane', ...Object.fromEntries(smallEnemies.map((tile) => [tile, 'enemy'])) },
  backdrop: 'stars',
  effects: {
    hit: { color: 'bonus', size: 3.5 },
    phase: { color: 'enemy', size: 10, shake: true },
    defeat: { color: 'bonus', size: 14, shake: true },
    collect: { color: 'player', size: 4 },
    bomb: { color: 'magic', size: 40, shake: true },
    block: { color: 'rival', size: 6 },
    hurt: { color: 'enemy', size: 7, shake: true },
    die: { color: 'enemy', size: 12, shake: true },
  },
  sounds: () => import('./sounds.js'),
  labels: {
    title: 'Plane',
    instructions: 'Arrow keys or WASD fly. Space fires.',
    touchInstructions: 'Drag to fly and fire.',
    fire: 'Fire',
    lives: 'Lives {value}',
    wave: 'Wave {value}',
    combo: '×{value}',
    boss: 'Boss {value}%',
    accuracy: 'Accuracy {value}%',
  },
  pieceOf: ({ state: { plane }, options }) => ({ x: plane.x, y: plane.y, lift: options.dragLift }),
  meters: ['boss'],
  summary: ['accuracy'],
};
