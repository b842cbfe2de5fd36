import { DIRECTIONS, type Point } from '../../core/directions.js';
import type { Pilot } from '../../core/frame.js';
import type { BoardOptions } from '../../core/game.js';
import { checkFields, oneOf } from '../../core/options.js';
import { drawBelow } from '../../core/random.js';
import { freeCells, scoreOf, slide, valueOf, type Piece } from './board.js';
import type { MergeKinds } from './merge.js';

/** How many moves it looks ahead, and how many in a hundred it makes without looking. */
const SKILLS = { hard: { depth: 3, lapses: 0 }, easy: { depth: 1, lapses: 20 } };
/** It cannot know where the next piece will come, and tries so many of the free cells. */
const GUESSES = 3;
const STUCK = -1e6;

/** A board is better for a high multiplier, few pieces, and large ones near the bottom left corner. */
function promiseOf(pieces: readonly Piece[], combo: number, { rows }: BoardOptions): number {
  const strayOf = ({ x, y, rung }: Piece) => valueOf(rung) * (x + 1.5 * (rows - 1 - y));
  return 15 * combo - pieces.reduce((sum, piece) => sum + 30 + strayOf(piece) / 3, 0);
}

/** Each possible move with what it is worth, the best first. */
function rank(pieces: readonly Piece[], combo: number, depth: number, options: BoardOptions) {
  return DIRECTIONS.flatMap((direction) => {
    const slid = slide(pieces, direction, options);
    if (!slid) return [];
    const { points, combo: next } = scoreOf(slid, combo);
    return { direction, worth: points + outlookOf(slid.pieces, next, depth - 1, options) };
  }).sort((a, b) => b.worth - a.worth);
}

/** What a board is worth on average, once a new piece has come. */
function outlookOf(pieces: Piece[], combo: number, depth: number, options: BoardOptions): number {
  if (!depth) return promiseOf(pieces, combo, options);
  const free = freeCells(pieces, options);
  const guesses = free.filter((_, index) => index % Math.ceil(free.length / GUESSES) === 0);
  const worthOf = ({ x, y }: Point) =>
    rank([...pieces, { id: 0, rung: 0, x, y }], combo, depth, options)[0]?.worth ?? STUCK;
  return guesses.reduce((sum, cell) => sum + worthOf(cell), 0) / guesses.length;
}

/** A pilot for Merge. The default, `'hard'`, plans ahead; `'easy'` takes what it sees, and often slips. */
export function mergePilot(options: { strength?: 'easy' | 'hard' } = {}): Pilot<MergeKinds> {
  const { strength } = checkFields({ strength: oneOf('hard', 'easy') }, options, "mergePilot's ");
  const { depth, lapses } = SKILLS[strength];
  return ({ state: { pieces, combo }, options, random }) => {
    const moves = rank(pieces, combo, depth, options);
    const choice = drawBelow(random + 1, 100) < lapses ? drawBelow(random + 2, moves.length) : 0;
    return { pressed: moves.slice(choice, choice + 1).map(({ direction }) => direction) };
  };
}
