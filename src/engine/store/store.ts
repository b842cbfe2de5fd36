import { createStore, type StoreApi } from 'zustand/vanilla';
import { advance } from '../core/advance.js';
import type { Point } from '../core/directions.js';
import type { Frame } from '../core/frame.js';
import type { Game, Kinds, StartOptions } from '../core/game.js';
import { checkAction, checkInput, type Pilot } from '../core/input.js';
import type { Seed } from '../core/random.js';
import { anyOf, refuse } from '../core/refuse.js';
import { start } from '../core/start.js';
import { emptyTrack, record, toReplay, type ReplayData, type Track } from '../replay/record.js';
import { createInputQueue } from './inputQueue.js';
import { createSignal } from './signal.js';

/** Where a game stands. */
export type Phase = 'ready' | 'playing' | 'paused' | 'over';

/** What a store holds. */
export interface GameState<K extends Kinds = Kinds> {
  readonly frame: Frame<K>;
  readonly phase: Phase;
  /** Whether a pilot has played any tick of this game, for each player. */
  readonly piloted: readonly boolean[];
}

/** Hears of a tick: the frame that it made, and the one before. */
export type TickListener<K extends Kinds = Kinds> = (frame: Frame<K>, before: Frame<K>) => void;

/** One pilot a player. A gap leaves that player to a person. */
export type Pilots<K extends Kinds = Kinds> = readonly (Pilot<K> | null | undefined)[];

/** What can be done to a game. */
export interface Verbs<K extends Kinds = Kinds> {
  /** Begins a game that is ready. */
  start(this: void): void;
  pause(this: void): void;
  resume(this: void): void;
  /** Begins a new game at once. */
  restart(this: void): void;
  /** Returns to the ready screen with a new game. */
  reset(this: void): void;
  press(this: void, action: K['action'], player?: number): void;
  release(this: void, action: K['action'], player?: number): void;
  /** Drags towards a position in hundredths of a cell; `undefined` lets go. */
  aim(this: void, target: Point | undefined, player?: number): void;
  /** Plays one tick, also while ready or paused. */
  step(this: void, pilots?: Pilots<K>): void;
  /** The game so far, as JSON data. */
  getReplay(this: void): ReplayData;
}

/** A zustand store of one game, with its verbs beside it. */
export interface GameStore<K extends Kinds = Kinds> extends StoreApi<GameState<K>>, Verbs<K> {
  /** Replaces the game with a first frame, or with a later one and the tracks that led to it. */
  load(this: void, frame: Frame<K>, tracks?: Track[]): void;
  /** Calls back once after each tick that is played, and never when a frame is loaded. Returns what stops it. */
  onTick(this: void, listener: TickListener<K>): () => void;
}

/** The kit's own needs: a first game that a server can render, and a demo that keeps no replay. */
interface StoreSettings {
  firstSeed?: Seed;
  records?: boolean;
}

const drawSeed = () => Math.floor(Math.random() * 2 ** 32);

/**
 * A store for one game. It starts no timer and adds no listener. Without a seed in `options`, each
 * game draws its own.
 */
export function createGameStore<K extends Kinds>(
  game: Game<K>,
  options: NoInfer<StartOptions<K>> = {},
  { firstSeed, records = true }: StoreSettings = {},
): GameStore<K> {
  let queues: ReturnType<typeof createInputQueue<K['action']>>[];
  let tracks: Track[];
  const ticks = createSignal<Parameters<TickListener<K>>>();

  const newGame = (seed: Seed = drawSeed()) =>
    start(game, options?.seed === undefined ? { ...options, seed } : options);

  function open(frame: Frame<K>, played?: Track[]): GameState<K> {
    const { scores, outcome } = frame.status;
    queues = scores.map(() => createInputQueue(game.actions));
    tracks = played ?? scores.map(emptyTrack);
    return { frame, phase: outcome ? 'over' : frame.tick ? 'paused' : 'ready', piloted: [] };
  }

  const store = createStore(() => open(newGame(firstSeed)));
  const actions = Object.keys(game.actions);
  const load: GameStore<K>['load'] = (frame, played) => store.setState(open(frame, played));
  const queueOf = (player = 0) =>
    queues[player] ?? refuse('A player', player, anyOf([...queues.keys()]));
  const move = (from: Phase, phase: Phase) => () => {
    if (store.getState().phase === from) store.setState({ phase });
  };

  function step(pilots: Pilots<K> = []) {
    const state = store.getState();
    const before = state.frame;
    if (before.status.outcome) return;
    const inputs = queues.map((queue, player) => {
      const own = queue.take((action) =>
        game.ignores?.(before.state, action, player, before.options),
      );
      const pilot = pilots[player];
      return pilot ? checkInput(game.actions, pilot(before, player)) : own;
    });
    const frame = advance(before, ...inputs);
    if (records)
      inputs.forEach((input, player) => record(tracks[player]!, actions, frame.tick, input));
    const piloted = inputs.map((_, player) => state.piloted[player] || !!pilots[player]);
    store.setState({ frame, phase: frame.status.outcome ? 'over' : state.phase, piloted }, true);
    ticks.emit(frame, before);
  }

  const begin = move('ready', 'playing');
  return Object.assign(store, {
    start: begin,
    pause: move('playing', 'paused'),
    resume: move('paused', 'playing'),
    reset: () => load(newGame()),
    restart() {
      load(newGame());
      begin();
    },
    press(action, player) {
      checkAction(game.actions, action);
      queueOf(player).press(action);
    },
    release(action, player) {
      checkAction(game.actions, action);
      queueOf(player).release(action);
    },
    aim: (target, player) => queueOf(player).aim(checkInput(game.actions, { target }).target),
    step,
    load,
    onTick: ticks.listen,
    getReplay: () => toReplay(store.getState().frame, tracks),
  } satisfies Omit<GameStore<K>, keyof StoreApi<unknown>>);
}
