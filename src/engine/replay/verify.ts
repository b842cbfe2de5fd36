import type { Game, Kinds, StartOptions } from '../core/game.js';
import { withFormer } from '../core/options.js';
import { sameSeed, type Seed } from '../core/random.js';
import { refuse } from '../core/refuse.js';
import { start } from '../core/start.js';
import type { Outcome } from '../core/status.js';
import { checkLimits, withinTime, type ReplayLimits } from './limits.js';
import { checkSameOptions, readInSteps } from './open.js';
import { firstMark, playTo } from './playback.js';
import { finish, type Work } from './work.js';

/** A reason may quote the replay, and ends up in logs. */
const MAX_REASON_LENGTH = 1000;

/** What the server knows for itself, and how much work it allows. */
export interface VerifySettings<K extends Kinds = Kinds> extends Partial<
  Pick<ReplayLimits, 'maxBytes' | 'maxTicks' | 'maxMs'>
> {
  game: Game<K>;
  /** The rules of the contest, and the seed that the server issued. */
  options: NoInfer<StartOptions<K>> & { seed: Seed };
}

/** What the inputs of a replay earn, or why it is refused. */
export type Verdict =
  | {
      ok: true;
      reason?: undefined;
      /** One number a player. */
      scores: number[];
      /** `undefined` if the replay stops before the game's end. */
      outcome: Outcome | undefined;
      /** Whether the game reached its end. */
      finished: boolean;
      ticks: number;
      /** How long these ticks take at normal speed, without pauses. */
      durationMs: number;
    }
  | { ok: false; reason: string };

function* verify<K extends Kinds>(source: unknown, settings: VerifySettings<K>): Work<Verdict> {
  const { game, options, ...limits } = { ...settings };
  const { replay, recorded } = yield* readInSteps(source, game, limits);
  if (options?.seed === undefined) {
    refuse('The setting options.seed', undefined, 'the seed that the server issued');
  }
  const first = start(game, withFormer(game.options, options, recorded));
  if (!sameSeed(replay.seed, first.seed)) {
    // The reason may reach the player, so it does not tell the server's seed.
    refuse("The replay's seed", replay.seed, 'the one that was issued');
  }
  checkSameOptions(recorded, first.options);
  const playing = playTo(replay, firstMark(replay, first), replay.ticks);
  const { frame, elapsedMs } = yield* withinTime(checkLimits(limits), replay.ticks, playing);
  const { scores, outcome } = frame.status;
  return {
    ok: true,
    scores: [...scores],
    outcome,
    finished: outcome !== undefined,
    ticks: frame.tick,
    durationMs: Math.round(elapsedMs),
  };
}

/**
 * Plays a replay (JSON text, a share code or parsed data) under the server's own options and seed,
 * and returns what its inputs earn. It never throws.
 */
export function verifyReplay<K extends Kinds>(
  replay: unknown,
  settings: VerifySettings<K>,
): Verdict {
  try {
    return finish(verify(replay, settings));
  } catch (error) {
    const reason =
      error instanceof Error ? error.message : 'The game threw something while playing.';
    return { ok: false, reason: reason.slice(0, MAX_REASON_LENGTH) };
  }
}
