import type { Frame } from './frame.js';
import type { ContextOf, Game, Kinds } from './game.js';
import type { Grid } from './grid.js';
import { IDLE, type FullInput } from './input.js';
import { copyState, freezeState, isTrusted, lend } from './isolation.js';
import { drawBelow, RANDOM_STRIDE, type Seed } from './random.js';
import { anyOf, refuse } from './refuse.js';
import type { GameEvent, Status } from './status.js';

const NO_STATS = {};
const NOBODY: number[] = [];
const FIRST_PLAYER = [0];

/**
 * A frame being made, and the context that a game's rules see. A trusted game can play many ticks
 * in one draft, which is how its replays run without making a frame a tick.
 */
export class Draft<K extends Kinds> implements ContextOf<K> {
  state!: K['state'];
  inputs: readonly FullInput<K['action']>[] = [];
  readonly options: K['options'];
  private readonly isTrusted: boolean;
  private events: GameEvent<K['event']>[] = [];

  constructor(
    private readonly game: Game<K>,
    private readonly frameOptions: K['options'],
    private readonly seed: Seed,
    readonly grid: Grid<K['tile']>,
    private randomState: number,
    public tick: number,
  ) {
    this.isTrusted = isTrusted(game);
    this.options = this.isTrusted ? frameOptions : lend(frameOptions);
  }

  /** A draft that continues from a frame, and leaves that frame as it is. */
  static from<K extends Kinds>(frame: Frame<K>, state = frame.state): Draft<K> {
    const grid = (frame.grid as Grid<K['tile']>).edit();
    const draft = new Draft(frame.game, frame.options, frame.seed, grid, frame.random, frame.tick);
    draft.state = (frame.game.copy ?? copyState)(state);
    return draft;
  }

  get input(): FullInput<K['action']> {
    return this.inputs[0] ?? IDLE;
  }

  readonly random = (count: number): number => {
    if (!(count >= 1)) refuse('The count given to random', count, 'at least 1');
    this.randomState = (this.randomState + RANDOM_STRIDE) | 0;
    return drawBelow(this.randomState, count);
  };

  readonly emit: ContextOf<K>['emit'] = (type, details) => {
    const { events = [] } = this.game;
    if (!events.includes(type)) refuse('An event', type, anyOf(events));
    this.events.push({ type, ...details });
  };

  /** Plays one tick, with one checked input a player. */
  play(inputs: readonly FullInput<K['action']>[]): void {
    this.inputs = this.isTrusted ? inputs : lend(inputs);
    if (this.events.length) this.events = [];
    this.tick++;
    this.game.step(this.state, this);
  }

  status(): Status {
    const { game, state, options } = this;
    const { scores, tickMs, waiting, turn, outcome, winners, stats } = game.status(state, options);
    return {
      scores,
      tickMs: tickMs ?? options.tickMs,
      waiting: waiting ?? (game.turns && tickMs === undefined),
      turn,
      outcome,
      winners: winners ?? (outcome === 'won' ? FIRST_PLAYER : NOBODY),
      stats: stats ?? NO_STATS,
    };
  }

  /** Ends the draft. */
  seal(): Frame<K> {
    const { game, options, state } = this;
    const sprites = game.sprites?.(state, options) ?? [];
    for (const { tile } of sprites) {
      if (!game.tiles[tile]) refuse("A sprite's tile", tile, anyOf(Object.keys(game.tiles)));
    }
    return {
      tick: this.tick,
      status: this.status(),
      grid: this.grid.seal(),
      sprites,
      events: this.events,
      state: state as Frame<K>['state'],
      random: this.randomState,
      seed: this.seed,
      options: this.frameOptions,
      game,
    };
  }
}

function playFrom<K extends Kinds>(
  frame: Frame<K>,
  state: Frame<K>['state'],
  inputs: readonly FullInput<K['action']>[],
): Frame<K> {
  const draft = Draft.from(frame, state);
  draft.play(inputs);
  return draft.seal();
}

/** The frame one tick after one that is not finished, given one checked input a player. */
export function nextFrame<K extends Kinds>(
  frame: Frame<K>,
  inputs: readonly FullInput<K['action']>[],
): Frame<K> {
  const { game, state } = frame;
  if (!game.copy || isTrusted(game)) return playFrom(frame, state, inputs);
  // A game's own `copy` may share parts with this frame. Frozen, they throw if `step` edits them
  // after all, and the tick is played again from a state that no frame holds.
  freezeState(state);
  try {
    return playFrom(frame, state, inputs);
  } catch {
    return playFrom(frame, copyState(state, new Map()), inputs);
  }
}
