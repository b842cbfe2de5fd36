import type { MatchKinds } from '../../engine/games/match/match.js';
import { piecesOf, showsHint } from '../../engine/games/match/state.js';
import type { Art } from '../art.js';
import { CLOCK, MOVES, STAR, type Line } from '../figures.js';
import { checkVariants } from '../variants.js';
import { cave, flatJewels, flatMarks, jewels, marks, textJewels } from './jewels.js';
import { translations } from './translations.js';

/** Match as jewels in a cave. */
export const matchArt: Art<MatchKinds> = {
  colors: {
    board: '#3a1f86',
    pattern: '#0c033033',
    panel: '#26125e',
    accent: '#ffd23f',
    onAccent: '#2b1464',
  },
  background: cave,
  backdrop: 'checks',
  tiles: { item: jewels, ...marks },
  flat: { item: flatJewels, ...flatMarks },
  text: {
    item: textJewels,
    row: { text: '', fill: undefined, shapes: flatMarks.row.shapes },
    column: { text: '', fill: undefined, shapes: flatMarks.column.shapes },
    bomb: { text: '', fill: undefined, shapes: flatMarks.bomb.shapes },
    beam: { text: '', fill: 'text 40% transparent' },
    wave: { text: '', fill: undefined, shapes: flatMarks.wave.shapes },
    spark: { text: '*', fill: undefined },
    selected: { text: '', outline: 'text' },
    hint: { text: '', fill: undefined, outline: 'accent' },
  },
  // A race is by the score alone: another game's pieces would hide these.
  playerTiles: [],
  checkTheme: (theme, { kinds }) => checkVariants(theme, 'item', kinds),
  transitions: {
    star: 'pop',
    row: 'pop',
    column: 'pop',
    bomb: 'pop',
    hint: 'pop',
    beam: 'burst',
    wave: 'burst',
    spark: 'burst',
  },
  effects: {
    match: { color: 'bonus', size: 0 },
    cascade: { color: 'bonus', size: 0 },
    bomb: { color: 'bonus', size: 0, shake: true },
    star: { color: 'bonus', size: 0, shake: true },
  },
  sounds: () => import('./sounds.js'),
  icons: { score: STAR, secondsLeft: CLOCK, movesLeft: MOVES },
  urgent: ['secondsLeft', 'movesLeft', 'combo'],
  neutral: { combo: 1 },
  rules: ({ options: { timeLimit, moves } }): (Line<'item'> | 0)[] => [
    { label: 'lineUp', icon: 'item' },
    timeLimit && { label: 'timeLimit', values: { seconds: timeLimit }, icon: CLOCK },
    moves && { label: 'moveLimit', values: { moves }, icon: MOVES },
  ],
  goal: ({ goal }) => goal,
  cause({ status, options }) {
    if (options.goal && status.outcome === 'won') return 'goalReached';
    return status.stats.movesLeft === 0 ? 'noMoves' : 'timeUp';
  },
  describeCell({ state }, cell, label) {
    const piece = state.pieces.find(({ x, y }) => x === cell.x && y === cell.y);
    if (!piece) return label('emptyCell');
    const isHinted = showsHint(state) && piecesOf(state, state.hint).includes(piece);
    return [
      piece.kind !== undefined && label('item', { value: piece.kind + 1 }),
      piece.power && label(piece.power),
      piece.id === state.selected && label('selected'),
      isHinted && label('hint'),
    ]
      .filter(Boolean)
      .join(', ');
  },
  labels: {
    title: 'Match',
    instructions: 'Drag a piece, or choose two with the arrows and {tap}.',
    touchInstructions: 'Swipe a piece to swap it.',
    lineUp: 'Line up three.',
    moveLimit: { one: 'You have {moves} move.', other: 'You have {moves} moves.' },
    movesLeft: 'Moves {value}',
    noMoves: 'No moves left',
    combo: '×{value}',
    item: 'Piece {value}',
    row: 'clears its row',
    column: 'clears its column',
    bomb: 'bomb',
    star: 'Star',
    selected: 'selected',
    hint: 'hint',
  },
  translations,
};
