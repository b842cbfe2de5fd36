// All that a race, a contest or saving changes about a game. One source is in force (`pickSource.ts`):
//
//   race     `raceSource.ts` gives the `rules`, with the ghost's seed, and the `ghost`.
//   contest  `contest/contestSource.ts` gives all but a `ghost`. It also follows the store, to claim
//            rewards and to enter each game that ends or is left.
//   plain    gives only `drawSeed`, and only for a `getSeed` prop.
//
// A race comes before a contest, so it is neither ranked nor barred. Only plain play lets `fit` choose the
// board's size, and a contest refuses the props in `checkContestProps`.
//
// Saving (`storage/lazySaving.ts`) is no `Source`, and has no say in what may begin. Outside a contest
// it stores the best score and the game, loads a saved game paused, and gives a `SavedState`.
import type { StartOptions } from '../engine/core/game.js';
import type { Seed } from '../engine/core/random.js';
import type { GameStore, GameView } from '../engine/store/store.js';
import type { Best } from './best.js';
import type { SessionCore } from './core.js';

/** Says what the next game is, and what becomes of it. */
export interface Source {
  kind: 'plain' | 'race' | 'contest';
  /** Its code or its ghost is on the way. A game that is asked for waits. */
  isLoading?: boolean;
  /** Take the place of the rule props. */
  rules?: StartOptions;
  /** Why no game may begin. */
  barredBy?: string;
  /** A game costs an attempt, so no gesture begins one. */
  needsButton?: boolean;
  /** Asked before each game. It gives nothing if the game may not begin after all. */
  drawSeed?(this: void): Promise<Seed | undefined>;
  onBegin?(): void;
  /** Takes the place of the best score that the session keeps. */
  best?: Best;
  /** The game that is raced, at the player's tick, the score to beat, and whose it is. */
  ghost?: { store: GameView; score: number; name?: string };
  /** Names the ranked game on the board. Once that is over it cannot be undone, and its end screen stays. */
  attempt?: string;
  /** Anybody can now fetch that game by its `attempt`, so a link to it can be short. */
  isPublic?: boolean;
  /** That game would give away today's puzzle, so no link to it is offered. */
  isSecret?: boolean;
  /** That game is a puzzle against the clock, which must not be studied while the clock stands. */
  hidesPauses?: boolean;
  fetchEntry?(this: void, entry: string): Promise<{ replay: string; name?: string }>;
  /** The scores of the rewards that the game on the board has earned. */
  reached?: readonly number[];
}

/** A session as its sources see it. */
export interface SourceHost extends SessionCore<GameStore> {
  ruleProps(): StartOptions;
  fail(this: void, error: unknown): void;
  /** Leaves the game on the board, and returns to the ready screen. */
  reset(this: void): void;
}

/** What saved games add to the screen. */
export interface SavedState {
  /** A saved game may be on its way, so `autoStart` waits. */
  isRestoring?: boolean;
  /** Storage holds another unfinished game, which the visitor may turn to. */
  hasOtherGame?: boolean;
}
