import type { Direction, Point } from '../../core/directions.js';
import { CELL } from '../../core/frame.js';
import type { Game } from '../../core/game.js';
import { trustStep } from '../../core/isolation.js';
import type { Sprite } from '../../core/sprite.js';
import { centreOf } from './cells.js';
import { isIdleTurn } from './moves.js';
import { options, presets } from './options.js';
import { resolve } from './resolve.js';
import { secondsLeft, step, tickMsOf } from './rules.js';
import { init } from './setup.js';
import { copy, events, tiles, type SnakeKinds, type SnakeState } from './state.js';

/** The two ends of each snake: all that a board has to move smoothly. */
function sprites({ snakes }: SnakeState) {
  const ends: Sprite<SnakeKinds['tile']>[] = [];
  const add = (id: number, tile: SnakeKinds['tile'], { x, y }: Point, facing: Direction) =>
    ends.push({ id, tile, x: x * CELL, y: y * CELL, facing });
  for (const { player, head, tail, heading, tailHeading, length } of snakes) {
    if (length > 1) add(player * 2, player ? 'rivalTail' : 'tail', tail, tailHeading);
    add(player * 2 + 1, player ? 'rivalHead' : 'head', head, heading);
  }
  return ends;
}

/** The snake game. */
export const snake: Game<SnakeKinds> = {
  id: 'snake',
  actions: { up: 'queued', right: 'queued', down: 'queued', left: 'queued' },
  fairStart: true,
  tiles,
  events,
  options,
  presets,
  resolve,
  init,
  step: /* @__PURE__ */ trustStep(step),
  copy,
  sprites,
  camera: ({ snakes }) => centreOf(snakes[0]!.head),
  status: (state, rules) => ({
    scores: state.snakes.map(({ score }) => score),
    tickMs: tickMsOf(state, rules),
    outcome: state.outcome,
    winners: state.winners,
    stats: {
      length: rules.players > 1 ? undefined : state.snakes[0]!.length,
      secondsLeft: rules.timeLimit ? secondsLeft(state) : undefined,
    },
  }),
  ignores: ({ snakes }, to, player, rules) => isIdleTurn(snakes[player]!, to, rules),
  refuses: ({ snakes }, to, player, rules) =>
    to !== snakes[player]!.heading && isIdleTurn(snakes[player]!, to, rules),
};
