import type { Point } from '../core/directions.js';
import type { Delivery } from '../core/game.js';
import type { FullInput } from '../core/input.js';

const MAX_WAITING = 3;

/** Gathers what one player does between ticks, and hands it over a tick at a time. */
export function createInputQueue<Action extends string>(actions: Record<Action, Delivery>) {
  const waiting: Action[] = [];
  const tapped = new Set<Action>();
  const held = new Set<Action>();
  let target: Point | undefined;

  return {
    press(action: Action) {
      if (actions[action] === 'held') {
        tapped.add(action);
        held.add(action);
      } else if (waiting.length < MAX_WAITING && waiting.at(-1) !== action) waiting.push(action);
    },
    release(action: Action) {
      held.delete(action);
    },
    aim(point: Point | undefined) {
      target = point;
    },
    /** One tick's input. Queued actions that are `ignored` give way to the next in line. */
    take(ignored: (action: Action) => boolean | undefined): FullInput<Action> {
      while (waiting.length && ignored(waiting[0]!)) waiting.shift();
      const pressed = [...waiting.splice(0, 1), ...tapped];
      tapped.clear();
      return { pressed, held: [...held], target };
    },
  };
}
