import type { Point } from '../../core/directions.js';
import { CELL } from '../../core/frame.js';
import type { Context } from '../../core/game.js';
import type { Tap } from '../../core/input.js';
import {
  areNeighbours,
  breakLines,
  exchange,
  fall,
  movesOf,
  shuffle,
  type Piece,
  type Swap,
} from './board.js';
import { clearingOf, MAX_CHAIN } from './clear.js';
import { piecesOf, type MatchOptions, type MatchState, type Pair } from './state.js';

export const events = [
  'select',
  'swap',
  'miss',
  'match',
  'cascade',
  'special',
  'line',
  'bomb',
  'star',
  'shuffle',
  'end',
] as const;

type MatchContext = Omit<Context<MatchOptions, never, never, (typeof events)[number]>, 'grid'>;

/** How long each phase is shown. A fall takes longer the further it goes. */
const MS = { swap: 150, clear: 170, blast: 320, fall: 190, fallPerRoot: 90, shuffle: 600 };

const centreOf = ({ x, y }: Point) => ({ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL });
const idsOf = ([a, b]: Swap): Pair => [a.id, b.id];

function show(state: MatchState, phase: MatchState['phase'], phaseMs: number) {
  Object.assign(state, { phase, phaseMs, restMs: 0 });
}

export function init({ options, random }: MatchContext): MatchState {
  const { columns, rows, kinds, tickMs } = options;
  // As many of each kind, so that no seed begins with a richer board.
  const pieces = Array.from({ length: columns * rows }, (_, id) => ({
    id,
    x: id % columns,
    y: Math.floor(id / columns),
    kind: id % kinds,
  }));
  shuffle(pieces, kinds, random);
  return {
    pieces,
    phase: 'rest',
    phaseMs: tickMs,
    hint: hintOf(movesOf(pieces)),
    chain: 0,
    hasBegun: false,
    playedMs: 0,
    restMs: 0,
    moves: 0,
    score: 0,
    nextId: pieces.length,
  };
}

/** The lowest move, which is seldom the best, and which no card covers. */
const hintOf = (moves: Swap[]) => idsOf(moves.sort(([a], [b]) => b.y - a.y)[0]!);

const isSpent = ({ playedMs, moves, score }: MatchState, options: MatchOptions) =>
  (options.goal > 0 && score >= options.goal) ||
  (options.timeLimit > 0 && playedMs >= options.timeLimit * 1000) ||
  (options.moves > 0 && moves >= options.moves);

export function step(state: MatchState, context: MatchContext): void {
  const { input, options } = context;
  if (state.hasBegun) state.playedMs += state.phaseMs;
  if (input.tap && !isSpent(state, options)) choose(state, input.tap, context);
  switch (state.phase) {
    case 'rest':
      state.restMs += state.phaseMs;
      return isSpent(state, options) ? finish(state, context) : beginSwap(state, context);
    case 'swap':
      return endSwap(state, context);
    case 'clear':
      return drop(state, context);
    default:
      if (!clear(state, context)) settle(state, context);
  }
}

/** A tap selects a piece, or asks to swap it with the selected one beside it. A drag asks for the neighbour that way. */
function choose(state: MatchState, tap: Tap, { emit }: MatchContext) {
  const at = ({ x, y }: Point) => state.pieces.find((piece) => piece.x === x && piece.y === y);
  const selected = state.pieces.find(({ id }) => id === state.selected);
  state.hasBegun = true;
  if (tap.kind === 'drag' && !selected) return;
  const piece = at(tap.kind === 'drag' ? towards(selected!, tap) : tap);
  if (selected && piece && areNeighbours(selected, piece)) {
    state.wanted = [selected.id, piece.id];
    state.selected = undefined;
  } else if (piece && !tap.kind) {
    state.selected = piece.id;
    emit('select');
  }
}

/** The neighbour that lies most nearly towards a cell. On an exact diagonal that is not known yet. */
function towards(from: Point, to: Point): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return {
    x: from.x + (Math.abs(dx) > Math.abs(dy) ? Math.sign(dx) : 0),
    y: from.y + (Math.abs(dy) > Math.abs(dx) ? Math.sign(dy) : 0),
  };
}

function beginSwap(state: MatchState, { emit }: MatchContext) {
  const [a, b] = piecesOf(state, state.wanted);
  state.wanted = undefined;
  // A cascade may have taken or parted them since they were chosen.
  if (!a || !b || !areNeighbours(a, b)) return;
  exchange([a, b]);
  state.swapped = idsOf([a, b]);
  show(state, 'swap', MS.swap);
  emit('swap');
}

function endSwap(state: MatchState, context: MatchContext) {
  const swap = piecesOf(state, state.swapped) as Swap;
  if (clear(state, context, swap)) {
    state.moves++;
    return;
  }
  exchange(swap);
  show(state, 'return', MS.swap);
  context.emit('miss');
}

/** Takes lines, and what special pieces reach, from the board. Says whether there was anything. */
function clear(state: MatchState, context: MatchContext, swap?: Swap, lit?: Piece[]): boolean {
  const { left, ...clearing } = clearingOf(state.pieces, state.chain + 1, swap, lit);
  const { lined, fired, made, points } = clearing;
  state.clearing = points ? clearing : undefined;
  if (!points) return false;
  const { emit } = context;
  state.pieces = left;
  state.chain++;
  state.score += points;
  refill(state, context);
  show(state, 'clear', fired.length ? MS.blast : MS.clear);

  for (const piece of made) emit('special', centreOf(piece));
  for (const piece of fired) {
    emit(piece.power === 'bomb' || piece.power === 'star' ? piece.power : 'line', centreOf(piece));
  }
  const place = centreOf(made[0] ?? lined[1] ?? fired[0]!);
  emit(state.chain > 1 ? 'cascade' : 'match', { ...place, points });
  return true;
}

/** Stacks new pieces above each column, as many as it lacks. */
function refill(state: MatchState, { options, random }: MatchContext) {
  for (let x = 0; x < options.columns; x++) {
    const gaps = options.rows - state.pieces.filter((piece) => piece.x === x).length;
    for (let y = -gaps; y < 0; y++) {
      state.pieces.push({ id: state.nextId++, x, y, kind: random(options.kinds) });
    }
  }
}

function drop(state: MatchState, { options }: MatchContext) {
  const fresh = state.pieces.filter(({ y }) => y < 0);
  const longest = fall(state.pieces, options);
  // Luck alone carries a cascade only so far.
  if (state.chain >= MAX_CHAIN - 1) breakLines(state.pieces, fresh, options.kinds);
  show(state, 'fall', MS.fall + Math.round(MS.fallPerRoot * Math.sqrt(longest)));
}

/** The board has stopped moving. It must have a move before it is the player's again. */
function settle(state: MatchState, context: MatchContext) {
  const { options, random, emit } = context;
  if (isSpent(state, options)) return finish(state, context);
  const moves = movesOf(state.pieces);
  state.chain = 0;
  if (moves.length) {
    state.hint = hintOf(moves);
    show(state, 'rest', options.tickMs);
    return beginSwap(state, context);
  }
  shuffle(state.pieces, options.kinds, random);
  show(state, 'shuffle', MS.shuffle);
  emit('shuffle');
}

/** The special pieces that are left go off before the round ends. */
function finish(state: MatchState, context: MatchContext) {
  const specials = state.pieces.filter(({ power }) => power);
  state.selected = undefined;
  if (clear(state, context, undefined, specials)) return;
  show(state, 'over', context.options.tickMs);
  context.emit('end');
}
