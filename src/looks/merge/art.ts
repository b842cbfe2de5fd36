import { CELL } from '../../engine/core/frame.js';
import { cellsOf, pieceAt, rungOf, valueOf } from '../../engine/games/merge/board.js';
import type { MergeKinds } from '../../engine/games/merge/merge.js';
import { ITEMS } from '../../engine/games/merge/sprites.js';
import type { Art } from '../art.js';
import { MOVES, STAR } from '../figures.js';
import { checkVariants } from '../variants.js';
import { flat, mountains, text, tiles } from './mountains.js';
import { translations } from './translations.js';

/** Merge as a climb up a mountain. */
export const mergeArt: Art<MergeKinds> = {
  colors: {
    board: { light: '#ffa48f', dark: '#221a5c' },
    panel: { light: '#fff5ee', dark: '#1b1440' },
    accent: { light: '#6a3fd0', dark: '#ffcf6e' },
  },
  background: mountains,
  tiles,
  flat,
  text,
  // A race is by the score alone: another game's tiles would hide these.
  playerTiles: [],
  // The ladder shows what the game is about.
  keepClear: () => [{ x: 0, y: CELL / 2 }],
  checkTheme: (theme, { goal }) =>
    checkVariants(theme, 'item', goal ? Math.min(rungOf(goal) + 1, ITEMS) : ITEMS),
  transitions: { plate: 'pop', item: 'pop', number: 'pop', spark: 'burst' },
  effects: {
    merge: { color: 'light', size: 0 },
    climb: { color: '#ffd23f', size: 0 },
    win: { color: '#ffd23f', kind: 'sparkle', size: 4 },
  },
  sounds: () => import('./sounds.js'),
  icons: { score: STAR, movesLeft: MOVES },
  urgent: ['movesLeft', 'combo'],
  neutral: { combo: 1 },
  rules: ({ options: { goal, moves } }) => [
    goal && { label: 'reachFlag', icon: 'flag' },
    moves && { label: 'moveLimit', values: { moves }, icon: MOVES },
  ],
  cause({ status }) {
    if (status.outcome === 'won') return 'goalReached';
    return status.stats.movesLeft === 0 ? 'noMoves' : 'boardFull';
  },
  describe: ({ state, options }) =>
    cellsOf(options)
      .map((cell) => {
        const piece = pieceAt(state.pieces, cell);
        return `${piece ? valueOf(piece.rung) : 0}${cell.x + 1 < options.columns ? ',' : '.'}`;
      })
      .join(' '),
  labels: {
    title: 'Merge',
    instructions: 'Slide with {steer}. Equal tiles merge.',
    touchInstructions: 'Swipe to merge equal tiles.',
    reachFlag: 'Climb to the flag.',
    moveLimit: { one: 'You have {moves} move.', other: 'You have {moves} moves.' },
    movesLeft: 'Moves {value}',
    noMoves: 'No moves left',
    boardFull: 'The board is full',
    combo: '×{value}',
  },
  translations,
};
