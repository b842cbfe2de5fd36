import { CELL, type Sprite } from '../../core/frame.js';
import type { Game } from '../../core/game.js';
import { options, presets } from './options.js';
import { isIdleTurn, step } from './rules.js';
import { init } from './setup.js';
import { events, tiles, type SnakeKinds, type SnakeState } from './state.js';

/** The two ends of each snake: all that a board has to move smoothly. */
function sprites({ snakes }: SnakeState) {
  const ends: Sprite<SnakeKinds['tile']>[] = [];
  snakes.forEach(({ head, tail, heading, tailHeading, length }, player) => {
    const id = player * 2;
    if (length > 1)
      ends.push({ id, tile: 'tail', x: tail.x * CELL, y: tail.y * CELL, facing: tailHeading });
    ends.push({ id: id + 1, tile: 'head', x: head.x * CELL, y: head.y * CELL, facing: heading });
  });
  return ends;
}

/** The snake game. */
export const snake: Game<SnakeKinds> = {
  id: 'snake',
  actions: { up: 'queued', right: 'queued', down: 'queued', left: 'queued' },
  tiles,
  events,
  options,
  presets,
  init,
  step,
  sprites,
  status: ({ snakes, outcome }) => ({
    scores: snakes.map(({ score }) => score),
    outcome,
    stats: { length: snakes[0]!.length },
  }),
  ignores: ({ snakes }, to, player, rules) => isIdleTurn(snakes[player]!, to, rules),
};
