import type { Game, StartOptions } from '../../engine/core/game.js';
import { refuse } from '../../engine/core/refuse.js';
import { resolveOptions } from '../../engine/core/start.js';
import type { ReplayLimits } from '../../engine/replay/limits.js';
import { readInSteps } from '../../engine/replay/open.js';
import { resumeInSteps, type Resumed } from '../../engine/replay/resume.js';
import type { Work } from '../../engine/replay/work.js';

/** What a game must have been played by to be continued. */
export interface Terms {
  game: Game;
  /** The rule props, with the seed if the site gives one. */
  rules: StartOptions;
  /** The board's size follows the room, so a game keeps the size that it began with. */
  isFitted: boolean;
}

/** Plays a game to its last tick, or throws an error that says why it cannot be continued here. */
export function* replayAgain(
  source: unknown,
  { game, rules, isFitted }: Terms,
  limits: Partial<ReplayLimits>,
): Work<Resumed> {
  const { replay, recorded } = yield* readInSteps(source, game, limits);
  if (`${rules.seed ?? replay.seed}` !== `${replay.seed}`) {
    refuse("The replay's seed", replay.seed, JSON.stringify(rules.seed));
  }
  const { columns, rows } = recorded;
  const options = resolveOptions(game, isFitted ? { ...rules, columns, rows } : rules);
  return yield* resumeInSteps(replay, game, limits, options);
}
