import type { BoardOptions } from '../../core/game.js';
import type { Piece } from './board.js';
import type { Clearing } from './clear.js';

/** The rules of a game of Match. */
export interface MatchOptions extends BoardOptions {
  /** How many kinds of piece there are. */
  kinds: number;
  /** The length of a round in seconds, from the first tap; 0 for no clock. */
  timeLimit: number;
  /** How many swaps a round has; 0 for any number. One that clears nothing is not counted. */
  moves: number;
  /** The score that ends the round and wins it. With 0, every round is won. */
  goal: number;
}

/** Two pieces, by their ids. */
export type Pair = [number, number];

export interface MatchState {
  pieces: Piece[];
  /** What the board is showing. Each phase but `rest` is one tick, which lasts for `phaseMs`. */
  phase: 'rest' | 'swap' | 'return' | 'clear' | 'fall' | 'shuffle' | 'over';
  phaseMs: number;
  selected?: number;
  /** The swap that is being shown, and one that was asked for while the board was moving. */
  swapped?: Pair;
  wanted?: Pair;
  /** A move that the board has, to be shown to a player who finds none. */
  hint: Pair;
  /** What has just gone from the board, during `clear` and `fall`. */
  clearing?: Omit<Clearing, 'left'>;
  /** How many times the present move has cleared pieces. */
  chain: number;
  hasBegun: boolean;
  playedMs: number;
  /** How long the board has been at rest. */
  restMs: number;
  moves: number;
  score: number;
  nextId: number;
}

const HINT_MS = 4000;

/** The first move is shown at once, which is how the game explains itself. */
export const showsHint = ({ phase, hasBegun, restMs }: MatchState) =>
  phase === 'rest' && (!hasBegun || restMs >= HINT_MS);

export const piecesOf = ({ pieces }: MatchState, pair: Pair | undefined) =>
  (pair ?? []).flatMap((id) => pieces.find((piece) => piece.id === id) ?? []);
