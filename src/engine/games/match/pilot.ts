import type { Pilot } from '../../core/frame.js';
import { checkFields, oneOf } from '../../core/options.js';
import { drawBelow } from '../../core/random.js';
import { exchange, fall, movesOf, type Piece, type Swap } from './board.js';
import { clearingOf } from './clear.js';
import type { MatchKinds } from './match.js';
import type { MatchOptions } from './state.js';

/** How long it looks at the board, and how many of the moves it compares. */
const SKILLS = { hard: { thinkMs: 600, sees: Infinity }, easy: { thinkMs: 1800, sees: 1 } };
/** What a special piece is worth while it is still on the board. */
const POWER_WORTH = 90;
/** Between its two taps, so that one can see which piece it has chosen. */
const TAP_MS = 200;

/** The points of a swap and of the cascade that can be foreseen. It knows nothing of pieces to come. */
function worthOf(swap: Swap, board: readonly Piece[], options: MatchOptions): number {
  let pieces = board.map((piece) => ({ ...piece }));
  const swapped = swap.map((piece) => pieces[board.indexOf(piece)]) as Swap;
  let worth = 0;
  exchange(swapped);
  for (let chain = 1; ; chain++) {
    const { points, left } = clearingOf(pieces, chain, chain === 1 ? swapped : undefined);
    if (!points) return worth + POWER_WORTH * left.filter(({ power }) => power).length;
    worth += points;
    pieces = left;
    fall(pieces, options);
  }
}

/** A pilot for Match. The default, `'hard'`, takes the best swap in sight; `'easy'` is slow and takes any. */
export function matchPilot(options: { strength?: 'easy' | 'hard' } = {}): Pilot<MatchKinds> {
  const { strength } = checkFields({ strength: oneOf('hard', 'easy') }, options, "matchPilot's ");
  const { thinkMs, sees } = SKILLS[strength];
  return ({ state: { pieces, phase, restMs, selected }, options, random }) => {
    if (phase !== 'rest' || restMs < thinkMs - (selected === undefined ? TAP_MS : 0)) return {};
    const moves = movesOf(pieces);
    const first = drawBelow(random, moves.length);
    const [best] = [...moves.slice(first), ...moves.slice(0, first)]
      .slice(0, sees)
      .map((swap) => ({ swap, worth: worthOf(swap, pieces, options) }))
      .sort((a, b) => b.worth - a.worth);
    const [from, to] = best!.swap;
    const { x, y } = from.id === selected ? to : from;
    return { tap: { x, y } };
  };
}
