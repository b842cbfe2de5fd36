import type { MemoryKinds } from '../../engine/games/memory/memory.js';
import type { Art } from '../art.js';
import { burst } from '../burst.js';
import { CLOCK, STAR } from '../figures.js';
import { checkVariants } from '../variants.js';
import { cards, creatures, flatCards, sea } from './sea.js';
import { translations } from './translations.js';

const TWO_CARDS = { path: 'M3 7h11v14H3zM10 7V3h11v14h-7' };

/** Memory as cards in the sea, which each pair sets its creatures free into. */
export const memoryArt: Art<MemoryKinds> = {
  colors: {
    board: { light: '#4fcfe0', dark: '#0d3f66' },
    panel: { light: '#f0fcfd', dark: '#0b2c4a' },
    player: '#2f6fe4',
    rival: '#ff8a2a',
    food: '#f5483f',
    leaf: '#36b44f',
    enemy: '#ff6fae',
    bonus: '#ffc928',
    magic: '#a35cf0',
    wall: '#35cfc0',
  },
  background: sea,
  tiles: { item: creatures, ...cards, spark: burst('bonus') },
  flat: flatCards,
  text: {
    item: [...'ABCDEFGHIJ'].map((text) => ({ text, fill: undefined })),
    back: { text: '', outline: 'wall' },
    emblem: { fill: undefined, color: 'wall', textSize: 45 },
    front: { text: '', outline: 'text' },
    found: { text: '' },
    spark: { text: '*', fill: undefined },
  },
  // A race is by the score alone: another game's cards would give these away.
  playerTiles: [],
  checkTheme: (theme, { columns, rows }) => checkVariants(theme, 'item', (columns * rows) / 2),
  transitions: {
    back: 'flip',
    emblem: 'flip',
    front: 'flip',
    item: 'flip',
    found: 'pop',
    spark: 'burst',
  },
  effects: {
    match: { color: 'bonus', size: 0 },
    win: { color: 'bonus', kind: 'ring', size: 4 },
  },
  sounds: () => import('./sounds.js'),
  icons: { score: STAR, secondsLeft: CLOCK, tries: TWO_CARDS },
  summary: ['tries'],
  urgent: ['secondsLeft', 'combo'],
  neutral: { combo: 1 },
  rules: ({ options: { timeLimit } }) => [
    { label: 'findPairs', icon: 'item' },
    timeLimit && { label: 'timeLimit', values: { seconds: timeLimit }, icon: CLOCK },
  ],
  cause: ({ status }) => (status.outcome === 'won' ? 'allFound' : 'timeUp'),
  describeCell({ state: { cards, up }, options }, { x, y }, label) {
    const index = y * options.columns + x;
    const { kind, found } = cards[index]!;
    const picture = label('item', { value: kind + 1 });
    if (found) return `${picture}, ${label('found')}`;
    return up.includes(index) ? picture : label('back');
  },
  labels: {
    title: 'Memory',
    instructions: 'Click two cards, or use the arrows and {tap}.',
    touchInstructions: 'Tap two cards.',
    findPairs: 'Find the pairs.',
    allFound: 'All pairs found',
    tries: 'Tries {value}',
    combo: '×{value}',
    item: 'Picture {value}',
    back: 'Face down',
    found: 'found',
  },
  translations,
};
