import type { Point } from '../core/directions.js';
import type { Frame } from '../core/frame.js';
import type { Game, Kinds } from '../core/game.js';
import { IDLE, type FullInput, type Tap } from '../core/input.js';

/** A game with `ignores` is steered, and would lag behind its player if more turns than this waited. */
const MAX_TURNS = 3;

/** The cells on the straight way from one cell to another, without the first. */
function dragBetween(from: Point, to: Point): Tap[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length }, (_, i) => ({
    x: from.x + Math.round(((to.x - from.x) * (i + 1)) / length),
    y: from.y + Math.round(((to.y - from.y) * (i + 1)) / length),
    kind: 'drag',
  }));
}

/** One player's input between ticks. */
export type InputQueue<K extends Kinds> = ReturnType<typeof createInputQueue<K>>;

/**
 * Gathers what one player does between ticks, and hands it over a tick at a time, ready for the
 * rules. What one tick cannot hold waits for the next, so that quick input is not lost.
 */
export function createInputQueue<K extends Kinds>(game: Game<K>, player: number) {
  type Action = K['action'];
  const actions: Action[] = Object.keys(game.actions);
  /** Presses and taps, in order. */
  let moves: (Action | Tap)[] = [];
  /** Under a clock, queued actions have a line of their own, so that nothing else delays a turn. */
  let queued: Action[] = [];
  /** The input of a tick on which nothing is new. */
  let steady: FullInput<Action> = IDLE;
  let lastTap: Tap | undefined;

  function hold(action: Action, isDown: boolean) {
    const held = actions.filter((other) =>
      other === action ? isDown : steady.held.includes(other),
    );
    steady = { ...steady, held };
  }

  function hasRoomFor(action: Action) {
    if (!game.ignores || action === queued.at(-1)) return true;
    return queued.filter((turn, i) => turn !== queued[i - 1]).length < MAX_TURNS;
  }

  function dropIgnored(line: (Action | Tap)[], { state, options }: Frame<K>) {
    const isIgnored = (move: Action | Tap | undefined) =>
      typeof move === 'string' &&
      game.actions[move] === 'queued' &&
      game.ignores?.(state, move, player, options);
    while (isIgnored(line[0])) line.shift();
  }

  /** Whether a press or a tap is waiting that the game would not ignore. */
  function hasMove(frame: Frame<K>): boolean {
    if (!moves.length && !queued.length) return false;
    dropIgnored(game.turns ? moves : queued, frame);
    return moves.length + queued.length > 0;
  }

  /** The moves that fit in one tick: up to the first tap, and no action twice. With turns, one. */
  function takeMoves(): (Action | Tap)[] {
    const taken = moves.splice(0, 1);
    while (
      !game.turns &&
      moves.length &&
      typeof taken.at(-1) === 'string' &&
      !taken.includes(moves[0]!)
    ) {
      taken.push(moves.shift()!);
    }
    return taken;
  }

  return {
    hasMove,
    press(action: Action) {
      const isHeld = game.actions[action] === 'held';
      if (isHeld) hold(action, true);
      if (isHeld || game.turns) moves.push(action);
      else if (hasRoomFor(action)) queued.push(action);
    },
    release: (action: Action) => hold(action, false),
    aim(target: Point | undefined) {
      steady = { ...steady, target };
    },
    /** A fast finger is only seen now and then, so a drag also taps the cells that it skipped. */
    tap(tap: Tap) {
      moves.push(...(tap.kind === 'drag' && lastTap ? dragBetween(lastTap, tap) : [tap]));
      lastTap = tap;
    },
    /** Drops the presses and taps that are waiting. */
    forget() {
      moves = [];
      queued = [];
    },
    /** The input of the tick that follows a frame. */
    take(frame: Frame<K>): FullInput<Action> {
      if (!hasMove(frame)) return steady;
      const taken = [...queued.splice(0, 1), ...takeMoves()];
      return {
        ...steady,
        pressed: actions.filter((action) => taken.includes(action)),
        tap: taken.find((move) => typeof move === 'object'),
      };
    },
  };
}
