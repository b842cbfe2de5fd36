import { CELL, type Frame } from '../../engine/core/frame.js';
import type { FlyerKinds } from '../../engine/games/flyer/state.js';
import { HEART, STAR } from '../../looks/figures.js';
import { birdIn, BUBBLE, WING } from '../../looks/flyer/bird.js';
import { FINISH, itemsIn, postIn, riverIn, WAVES } from '../../looks/flyer/course.js';
import { shownSprites } from '../../looks/flyer/shownSprites.js';
import { translations } from '../../looks/flyer/translations.js';
import { scenery, tintedScenery } from '../../looks/flyer/valley.js';
import { movingArt } from '../moving/movingArt.js';

/** The light changes after so many ticks, and takes so many over it. */
const [LIGHT_TICKS, FADE_TICKS] = [1900, 120];

function lightAt(tick: number): number {
  const fading = (tick % LIGHT_TICKS) - (LIGHT_TICKS - FADE_TICKS);
  return 1 + Math.floor(tick / LIGHT_TICKS) + Math.max(fading, 0) / FADE_TICKS;
}

function causeOf({ state: { score, isHome }, options: { goal } }: Frame<FlyerKinds>) {
  if (goal && score >= goal) return 'goalReached';
  return isHome ? 'finishReached' : 'noLives';
}

/** How Flyer looks, sounds and speaks, for `<Replay>` and for layouts of your own. */
export const flyerArt = movingArt<FlyerKinds>({
  colors: {
    board: { light: '#d5e6e8', dark: '#231f52' },
    panel: { light: '#fffaf3', dark: '#221f52' },
    accent: { light: '#d6336c', dark: '#ffb0cc' },
    player: { light: '#2b87f0', dark: '#45a5ff' },
    wall: { light: '#74b836', dark: '#5da84a' },
    leaf: '#4fb14a',
    bonus: '#ffc531',
  },
  tiles: {
    bird: birdIn('#fff0d2', '#ffa41f'),
    shield: BUBBLE,
    item: itemsIn('#ffc526', '#f2386b', '#ff9770'),
    post: postIn('accent'),
    ground: riverIn('#2ba7bd 30% board', '#ffd3df'),
    finish: FINISH,
  },
  flat: {
    bird: { shapes: [birdIn('player', 'bonus'), WING].flatMap(({ shapes = [] }) => shapes) },
    shield: { outline: 'text', radius: 50 },
    item: itemsIn('bonus', 'food', 'rival'),
    post: { fill: 'wall', radius: 12 },
    ground: WAVES,
  },
  text: {
    post: { fill: 'wall', text: '' },
    ground: { ...WAVES, text: '' },
    finish: { ...FINISH, text: '' },
    shield: { fill: undefined, outline: 'text', radius: 50, text: '' },
  },
  backdrop: 'stars',
  scenery,
  tintedScenery,
  scroll: { to: 'left' },
  // The layers' speeds are shares of the flight's.
  sceneryTime: ({ state }) => state.flown / CELL,
  wave: ({ state }) => lightAt(state.tick),
  sprites: shownSprites,

  overEffects: ['bird'],
  playerTiles: ['bird'],
  effects: {
    collect: { kind: 'sparkle', color: 'bonus', size: 2 },
    streak: { kind: 'ring', color: 'bonus', size: 5 },
    bump: { kind: 'ring', color: 'light', size: 3.5 },
    hurt: { color: 'player', size: 3.5, shake: true },
    die: { color: 'player', size: 5, shake: true },
    win: { kind: 'sparkle', color: 'bonus', size: 8 },
  },
  sounds: () => import('../../looks/flyer/sounds.js'),
  labels: {
    title: 'Flyer',
    instructions: 'Press {flap} or click to flap.',
    touchInstructions: 'Tap to flap.',
    flap: 'Flap',
    collectItems: 'Collect these.',
    lives: 'Lives {value}',
    course: 'Course {value}%',
    combo: '×{value}',
    cleared: 'Gates {value}',
    finishReached: 'You reached the finish',
  },
  translations,
  icons: { score: STAR, lives: HEART },
  urgent: ['lives'],
  meters: ['course'],
  summary: ['cleared'],
  neutral: { combo: 1 },
  goal: ({ goal }) => goal,
  rules: () => [{ label: 'collectItems', icon: 'item' }],
  cause: causeOf,
});
