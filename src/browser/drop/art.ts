import { rimOf, type DropKinds } from '../../engine/games/drop/state.js';
import { BASKET, PLAIN_BASKET } from '../../looks/drop/basket.js';
import { BOMB, goodsIn, PLAIN_BOMB } from '../../looks/drop/goods.js';
import { scenery, tintedScenery } from '../../looks/drop/orchard.js';
import { shownSprites } from '../../looks/drop/shownSprites.js';
import { translations } from '../../looks/drop/translations.js';
import { CLOCK, STAR } from '../../looks/figures.js';
import { movingArt } from '../moving/movingArt.js';

/** How Drop looks, sounds and speaks, for `<Replay>` and for layouts of your own. */
export const dropArt = movingArt<DropKinds>({
  colors: {
    board: { light: '#c9ecfa', dark: '#1b2452' },
    panel: { light: '#fffdf5', dark: '#1d2550' },
    accent: { light: '#d93a2b', dark: '#ffb84d' },
    player: '#e8453c',
    bonus: '#ffc531',
  },
  tiles: {
    ...goodsIn({
      red: '#f0372f',
      orange: '#ff9420',
      yellow: '#ffd12e',
      purple: '#9451e0',
      green: '#62c53c',
      stalk: '#7a4a24',
    }),
    bomb: BOMB,
    basket: BASKET,
  },
  flat: {
    ...goodsIn({
      red: 'food',
      orange: 'rival',
      yellow: 'bonus',
      purple: 'magic',
      green: 'leaf',
      stalk: 'wall',
    }),
    bomb: PLAIN_BOMB,
    basket: PLAIN_BASKET,
  },
  text: {
    item: { color: 'leaf' },
    rare: { color: 'bonus' },
    bomb: { color: 'food' },
    basket: { text: '\\__/', fill: undefined },
  },
  backdrop: 'stars',
  scenery,
  tintedScenery,
  scroll: { to: 'left' },
  sprites: shownSprites,
  playerTiles: ['basket'],
  pieceOf: ({ state, options }) => ({ x: state.basket.x, y: rimOf(options) }),
  effects: {
    catch: { kind: 'sparkle', color: 'bonus', size: 2 },
    rare: { kind: 'sparkle', color: 'bonus', size: 5 },
    streak: { kind: 'ring', color: 'bonus', size: 6 },
    miss: { color: 'food', size: 1.6, wreck: true },
    bomb: { kind: 'blast', color: 'bonus', size: 4.5, shake: true },
    dud: { color: 'wall', size: 1.4, wreck: true },
    end: { kind: 'sparkle', color: 'bonus', size: 7 },
  },
  sounds: () => import('../../looks/drop/sounds.js'),
  labels: {
    title: 'Drop',
    instructions: 'Move with {steer}, or drag.',
    catchGoods: 'Catch these.',
    avoidBombs: 'Avoid these.',
    rewardRule: 'A reward stays yours if your score falls.',
    combo: '×{value}',
    caught: 'Caught {value}',
    bestStreak: 'Best streak {value}',
  },
  translations,
  icons: { score: STAR, secondsLeft: CLOCK },
  urgent: ['secondsLeft'],
  summary: ['caught', 'bestStreak'],
  neutral: { combo: 1 },
  goal: ({ goal }) => goal,
  rules: ({ options: { bombs } }) => [
    { label: 'catchGoods', icon: 'item' },
    bombs && { label: 'avoidBombs', icon: 'bomb' },
  ],
  cause: ({ status, options }) =>
    options.goal && status.outcome === 'won' ? 'goalReached' : 'timeUp',
});
