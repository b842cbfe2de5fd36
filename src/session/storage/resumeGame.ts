import type { Game } from '../../engine/core/game.js';
import { sameSeed } from '../../engine/core/random.js';
import { refuse } from '../../engine/core/refuse.js';
import type { ReplayLimits } from '../../engine/replay/limits.js';
import { readInSteps } from '../../engine/replay/open.js';
import { resumeInSteps, type Resumed } from '../../engine/replay/resume.js';
import type { Work } from '../../engine/replay/work.js';
import { requiredOptions, type RequiredRules } from '../requiredRules.js';

/** Plays a game to its last tick, or throws an error that says why it cannot be continued here. */
export function* resumeGame(
  source: unknown,
  game: Game,
  required: RequiredRules,
  limits: Partial<ReplayLimits>,
): Work<Resumed> {
  const { replay, recorded } = yield* readInSteps(source, game, limits);
  const { seed = replay.seed } = required.rules;
  if (!sameSeed(seed, replay.seed)) refuse("The replay's seed", replay.seed, JSON.stringify(seed));
  return yield* resumeInSteps(replay, game, limits, requiredOptions(required, game, recorded));
}
