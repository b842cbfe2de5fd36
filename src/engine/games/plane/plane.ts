import type { Game } from '../../core/game.js';
import { trustStep } from '../../core/isolation.js';
import { copy } from './copy.js';
import { multiplierOf } from './damage.js';
import { isBoss } from './enemies.js';
import { scale } from './geometry.js';
import { options, type Rules } from './options.js';
import { presets } from './presets.js';
import { step } from './rules.js';
import { checkRoom, init } from './setup.js';
import { sprites } from './sprites.js';
import { events, type PlaneKinds, type PlaneState, type RuleKinds } from './state.js';
import { tiles } from './tiles.js';

/** The health of the bosses on the board, in percent. */
function bossHealth({ enemies }: PlaneState, rules: Rules): number | undefined {
  let health = 0;
  let full = 0;
  for (const enemy of enemies) {
    if (!isBoss(rules.enemies[enemy.kind])) continue;
    health += enemy.health;
    full += enemy.fullHealth;
  }
  return full ? Math.ceil((100 * health) / full) : undefined;
}

/** The accuracy waits for the end: it changes with each shot, and each change would be a render. */
function stats(state: PlaneState, rules: Rules) {
  const { outcome, wave, landed, fired } = state;
  const lives = rules.lives && !outcome ? state.lives : undefined;
  if (!rules.showStats) return { lives };
  if (outcome) return { wave, accuracy: scale(100, landed, fired || 1) };
  return { lives, wave, combo: multiplierOf(state, rules), boss: bossHealth(state, rules) };
}

const game: Game<RuleKinds> = {
  id: 'plane',
  actions: { up: 'held', right: 'held', down: 'held', left: 'held', fire: 'held' },
  drag: true,
  tiles,
  events,
  options,
  presets,
  resolve: checkRoom,
  init,
  step: /* @__PURE__ */ trustStep(step),
  copy,
  sprites,
  status: (state, rules) => ({
    scores: [state.score],
    outcome: state.outcome,
    stats: stats(state, rules),
  }),
};

/** The shooter. */
export const plane = game as Game<PlaneKinds>;
