import { defineGame } from '../../core/defineGame.js';
import type { KindsOf } from '../../core/game.js';
import { decimal, integer } from '../../core/options.js';
import { MAX_CHAIN } from './clear.js';
import { events, init, step } from './rules.js';
import { sprites, tiles } from './sprites.js';
import { showsHint } from './state.js';

/** Swap neighbours to line up three. */
export const match = /* @__PURE__ */ defineGame({
  id: 'match',
  taps: true,
  // A swipe is then a tap and a drag into the next cell, and the arrows stay free for the cursor.
  tapOn: 'drag',
  actions: {},
  tiles,
  events,
  options: {
    columns: integer(7, 4, 12),
    rows: integer(8, 4, 12),
    tickMs: decimal(50, 10, 200),
    kinds: integer(6, 4, 7),
    timeLimit: integer(60, 0, 3600),
    moves: integer(0, 0, 1000),
    goal: integer(0, 0, 1_000_000),
  },
  presets: { timed: {}, relaxed: { timeLimit: 0, moves: 20 } },
  init,
  step,
  status(state, { timeLimit, moves, goal }) {
    const { phase, phaseMs, playedMs, chain } = state;
    const ending = state.score >= goal ? 'won' : 'lost';
    return {
      scores: [state.score],
      outcome: phase === 'over' ? ending : undefined,
      tickMs: phaseMs,
      // Without a clock there is nothing more to count once the hint is up.
      waiting: !state.hasBegun || (!timeLimit && showsHint(state)),
      stats: {
        secondsLeft: timeLimit ? Math.max(Math.ceil(timeLimit - playedMs / 1000), 0) : undefined,
        movesLeft: moves ? moves - state.moves : undefined,
        combo: phase === 'over' ? undefined : Math.min(chain, MAX_CHAIN) || 1,
      },
    };
  },
  untimed: ({ timeLimit }) => !timeLimit,
  sprites,
});

/** The types of Match, as in `Frame<MatchKinds>`. */
export type MatchKinds = KindsOf<typeof match>;
