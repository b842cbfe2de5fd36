import { centreOf } from '../../engine/games/snake/cells.js';
import type { SnakeKinds } from '../../engine/games/snake/state.js';
import type { Art } from '../art.js';
import { portraitOf } from './breeds.js';
import { describe } from './describe.js';
import { snakeFigures } from './figures.js';
import { flat } from './flat.js';
import { garden, LAWN } from './garden.js';

/** The snake game's art as plain data. `snakeArt` adds the layers that draw its creatures. */
export const snakeLooks: Art<SnakeKinds> = {
  colors: LAWN,
  tiles: { ...flat, ...garden },
  portraits: { head: portraitOf('player'), rivalHead: portraitOf('rival') },
  flat,
  text: {
    head: { color: 'player' },
    body: { text: '@', color: 'player' },
    tail: { text: '@', color: 'player' },
    portal2: '&',
    portal3: '?',
    rivalHead: { color: 'rival' },
    rivalBody: { color: 'rival' },
    rivalTail: { color: 'rival' },
  },
  squares: { head: 'player', tail: 'player', rivalHead: 'rival', rivalTail: 'rival' },
  follows: { tail: 'body', rivalTail: 'rivalBody', portal2: 'portal', portal3: 'portal' },
  playerTiles: ['head', 'body', 'tail'],
  sought: ['food'],
  backdrop: 'checks',
  effects: {
    eat: { color: 'food', kind: 'sparkle', size: 3 },
    bonus: { color: '#ffc933', kind: 'sparkle', size: 5 },
    poison: { color: 'magic', size: 3.5 },
    portal: { color: 'magic', kind: 'ring' },
    wall: { color: 'wall', kind: 'ring', size: 3 },
    die: { color: 'light', kind: 'ring', size: 5, shake: true },
  },
  labels: {
    title: 'Snake',
    instructions: 'Steer with {steer}.',
    touchInstructions: 'Swipe to steer.',
    length: 'Length {value}',
    bonus: 'Bonus',
    peacefulRule: 'Crashes do no harm.',
    wrapRule: 'The edges are open.',
    reverseRule: 'You can turn back.',
    poisonRule: 'Poison shrinks you.',
    portalRule: 'Portals are shortcuts.',
    bonusRule: 'Grab the bonus fast.',
    wallRule: 'New walls appear.',
    speedRule: 'You get faster.',
    hitWall: 'You hit a wall',
    bitSelf: 'You bit yourself',
    hitRival: 'You hit the other snake',
    atePoison: 'You ate poison',
    rivalCrashed: 'The other snake crashed',
    rivalPoisoned: 'The other snake ate poison',
    playerCrashed: 'Player {player} crashed',
    playerPoisoned: 'Player {player} ate poison',
    boardFull: 'The board is full',
    bothCrashed: 'Both crashed',
    ahead: 'Heading {heading}, {distance} clear',
    wallAhead: 'Heading {heading}, wall ahead',
    poisonAhead: 'Heading {heading}, poison ahead',
    bodyAhead: 'Heading {heading}, your body ahead',
    rivalAhead: 'Heading {heading}, the other snake ahead',
    nearestFood: 'Food {where}',
    cells: '{count} {direction}',
  },
  pieceOf: ({ state }, player) => centreOf(state.snakes[player]!.head),
  ...snakeFigures,
  describe,
};
