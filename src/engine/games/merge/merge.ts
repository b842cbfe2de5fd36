import { defineGame } from '../../core/defineGame.js';
import { CELL } from '../../core/frame.js';
import type { BoardOptions, ContextOf, KindsOf } from '../../core/game.js';
import { decimal, integer, oneOf } from '../../core/options.js';
import {
  cellsOf,
  freeCells,
  highestOf,
  isStuck,
  scoreOf,
  slide,
  valueOf,
  type Piece,
  type Slide,
} from './board.js';
import { sprites, tiles } from './sprites.js';

/** For each move that is left when the goal is reached. */
const BONUS_POINTS = 100;

/** The types of Merge, as in `Frame<MergeKinds>`. */
export type MergeKinds = KindsOf<typeof merge>;

/** Slide and merge equal tiles. */
export const merge = /* @__PURE__ */ defineGame({
  id: 'merge',
  turns: true,
  actions: { up: 'queued', right: 'queued', down: 'queued', left: 'queued' },
  tiles,
  events: ['slide', 'merge', 'climb', 'win', 'end'],
  options: {
    columns: integer(4, 3, 8),
    /** With the top one, which shows the ladder. */
    rows: integer(5, 3, 9),
    tickMs: decimal(450, 20, 5000),
    /** The number that wins; 0 for none. */
    goal: oneOf<number>(128, 0, 16, 32, 64, 256, 512, 1024, 2048, 4096, 8192),
    /** How many moves a round has; 0 for any number. */
    moves: integer(90, 0, 10_000),
  },
  presets: { sprint: {}, endless: { goal: 0, moves: 0 } },
  init({ grid, options }) {
    for (const { x, y } of cellsOf(options)) grid.set(x, y, 'slot');
    // Two equal tiles with a hint between them, so that the first swipe shows what the game is.
    const pieces = [0, options.columns - 1].map((x, id): Piece => ({
      id,
      x,
      y: options.rows - 1,
      rung: 0,
    }));
    const halves: Piece[] = [];
    return { pieces, halves, nextId: 2, moves: 0, combo: 1, score: 0 };
  },
  step(state, context) {
    const [direction] = context.input.pressed;
    const slid = direction && slide(state.pieces, direction, context.options, state.nextId);
    if (slid) move(state, slid, context);
  },
  status(state, options) {
    const outcome = outcomeOf(state, options);
    return {
      scores: [state.score],
      outcome,
      stats: {
        movesLeft: options.moves ? options.moves - state.moves : undefined,
        combo: outcome ? undefined : state.combo,
      },
    };
  },
  sprites,
  // A swipe that moves nothing is not a move.
  ignores: ({ pieces }, direction, _, options) => !slide(pieces, direction, options),
});

/** A 2, or one time in ten a 4, in a free cell. */
function newPiece(
  id: number,
  pieces: Piece[],
  options: BoardOptions,
  random: (count: number) => number,
): Piece {
  const free = freeCells(pieces, options);
  return { id, ...free[random(free.length)]!, rung: random(10) ? 0 : 1 };
}

function outcomeOf(
  { pieces, moves }: { pieces: Piece[]; moves: number },
  options: BoardOptions & { goal: number; moves: number },
) {
  if (options.goal && valueOf(highestOf(pieces)) >= options.goal) return 'won';
  const isSpent = options.moves > 0 && moves >= options.moves;
  return isSpent || isStuck(pieces, options) ? 'lost' : undefined;
}

function move(state: MergeKinds['state'], slid: Slide, context: ContextOf<MergeKinds>) {
  const { options, random, emit } = context;
  const { pieces, made, halves } = slid;
  const { points, combo } = scoreOf(slid, state.combo);
  const hasClimbed = highestOf(pieces) > highestOf(state.pieces);
  state.nextId += made.length;
  pieces.push(newPiece(state.nextId++, pieces, options, random));
  Object.assign(state, { pieces, halves, combo });
  state.score += points;
  state.moves++;

  const [best] = made.sort((a, b) => b.rung - a.rung);
  const place = best && { x: (best.x + 0.5) * CELL, y: (best.y + 0.5) * CELL };
  emit('slide');
  if (best) emit(hasClimbed ? 'climb' : 'merge', { ...place, points });

  const outcome = outcomeOf(state, options);
  if (outcome === 'lost') emit('end');
  if (outcome !== 'won') return;
  const bonus = options.moves && BONUS_POINTS * (options.moves - state.moves);
  state.score += bonus;
  emit('win', { ...place, points: bonus });
}
