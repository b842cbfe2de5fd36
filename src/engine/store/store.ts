import { createStore, type StoreApi } from 'zustand/vanilla';
import { checkAction, checkInput, checkTap } from '../core/checkInput.js';
import type { Point } from '../core/directions.js';
import { nextFrame } from '../core/draft.js';
import type { Frame, Pilot } from '../core/frame.js';
import type { Game, Kinds, StartOptions } from '../core/game.js';
import type { Tap } from '../core/input.js';
import type { Seed } from '../core/random.js';
import { anyOf, refuse } from '../core/refuse.js';
import { sameValue } from '../core/sameValue.js';
import { start } from '../core/start.js';
import {
  offerCheckpoint,
  pilotedOn,
  record,
  startRecording,
  toReplay,
  type Recording,
  type ReplayData,
} from '../replay/record.js';
import { createInputQueue, type InputQueue } from './inputQueue.js';
import { createSignal } from './signal.js';
import { lastMove, takeBack } from './undo.js';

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
  /** Puts an action down. A playing game that has `turns`, or is waiting, plays it at once. */
  press(this: void, action: K['action'], player?: number): void;
  release(this: void, action: K['action'], player?: number): void;
  /** Drags towards a position in hundredths of a cell; `undefined` lets go. */
  aim(this: void, target: Point | undefined, player?: number): void;
  /** Taps a cell. Each tap gets a tick of its own, in order, and is played as soon as a press would be. */
  tap(this: void, cell: Tap, player?: number): void;
  /** Takes back a person's last move and all that followed, if the game has `undo`. Says whether it did. */
  undo(this: void): boolean;
  /** Plays one tick, also while ready or paused. */
  step(this: void, pilots?: Pilots<K>): void;
  /** The game so far, as JSON data. */
  getReplay(this: void): ReplayData;
}

/** A zustand store of one game, with its verbs beside it. */
export interface GameStore<K extends Kinds = Kinds> extends StoreApi<GameState<K>>, Verbs<K> {
  /** Replaces the game with a first frame, or with a later one and the recording that led to it. */
  load(this: void, frame: Frame<K>, recording?: Recording<K>): void;
  /**
   * The milliseconds from the last tick to the next, which is all that a clock needs to know.
   * `Infinity` if none is due: the game is not playing, or waits for a person.
   */
  dueIn(this: void, pilots?: Pilots<K>): number;
  /** Whether `undo` has a move to take back. */
  canUndo(this: void): boolean;
  /** Changes the options of the games to come, and of this one if it has not moved yet. */
  setOptions(this: void, options: StartOptions<K>): void;
  /** Calls back once after each tick that is played, and never when a frame is loaded. Returns what stops it. */
  onTick(this: void, listener: TickListener<K>): () => void;
  /** Calls back just before the game is replaced by another, while it can still be read. Returns what stops it. */
  onLoad(this: void, listener: () => void): () => void;
}

/** What it takes to show a game, whether it is played or played back. */
export type GameView<K extends Kinds = Kinds> = Pick<
  GameStore<K>,
  'getState' | 'getInitialState' | 'subscribe' | 'onTick'
>;

/** The kit's own needs: a first game that a server can render, and a demo that keeps no replay. */
interface StoreSettings {
  firstSeed?: Seed;
  records?: boolean;
}

const NO_PILOTS: never[] = [];

const drawSeed = () => Math.floor(Math.random() * 2 ** 32);

function phaseOnLoading({ tick, status }: Pick<Frame, 'tick' | 'status'>): Phase {
  if (status.outcome) return 'over';
  return tick ? 'paused' : 'ready';
}

/**
 * A store for one game. It starts no timer and adds no listener. Without a seed in `options`, each
 * game draws its own.
 */
export function createGameStore<K extends Kinds>(
  game: Game<K>,
  options: NoInfer<StartOptions<K>> = {},
  { firstSeed, records = true }: StoreSettings = {},
): GameStore<K> {
  let queues: InputQueue<K>[];
  let recording: Recording<K>;
  let isStepping = false;
  const ticks = createSignal<Parameters<TickListener<K>>>();
  const loads = createSignal<[]>();

  const newGame = (seed: Seed = drawSeed()) =>
    start(game, options?.seed === undefined ? { ...options, seed } : options);

  function open(frame: Frame<K>, played = startRecording(frame)): GameState<K> {
    queues = frame.status.scores.map((_, player) => createInputQueue(game, player));
    recording = played;
    const piloted = pilotedOn(played.tracks) ?? [];
    return { frame, phase: phaseOnLoading(frame), piloted };
  }

  const store = createStore(() => open(newGame(firstSeed)));
  const actions = Object.keys(game.actions);
  const load: GameStore<K>['load'] = (frame, played) => {
    loads.emit();
    store.setState(open(frame, played));
  };
  const queueOf = (player = 0) =>
    queues[player] ?? refuse('A player', player, anyOf([...queues.keys()]));
  const changePhase = (from: Phase, phase: Phase) => () => {
    if (store.getState().phase !== from) return;
    store.setState({ phase });
    playMoves();
  };

  function playTick(pilots: Pilots<K>) {
    const { frame: before, phase, piloted } = store.getState();
    if (before.status.outcome) return;
    const inputs = queues.map((queue, player) => {
      const own = queue.take(before);
      const pilot = pilots[player];
      return pilot ? checkInput(before, pilot(before, player)) : own;
    });
    const frame = nextFrame(before, inputs);
    if (records) {
      for (const [player, track] of recording.tracks.entries()) {
        record(track, actions, frame.tick, inputs[player]!);
        track.piloted ||= !!pilots[player];
      }
      offerCheckpoint(recording, frame);
    }
    store.setState(
      {
        frame,
        phase: frame.status.outcome ? 'over' : phase,
        piloted: inputs.map((_, player) => piloted[player] || !!pilots[player]),
      },
      true,
    );
    ticks.emit(frame, before);
  }

  function hasMoveToPlay() {
    const { frame, phase } = store.getState();
    const playsAtOnce = phase === 'playing' && (game.turns || frame.status.waiting);
    return playsAtOnce && queues.some((queue) => queue.hasMove(frame));
  }

  /** Plays a tick, and then the moves that need not wait for a clock. */
  function step(pilots: Pilots<K> = NO_PILOTS) {
    isStepping = true;
    try {
      playTick(pilots);
      while (hasMoveToPlay()) playTick(NO_PILOTS);
    } finally {
      isStepping = false;
    }
  }

  /** A move that a listener makes waits until all have heard of the tick that is being played. */
  function playMoves() {
    if (!isStepping && hasMoveToPlay()) step();
  }

  function undo() {
    const { frame: last, phase, piloted } = store.getState();
    const frame = takeBack(recording, last, piloted);
    if (!frame) return false;
    for (const queue of queues) queue.forget();
    store.setState({ frame, phase: phase === 'over' ? 'playing' : phase });
    return true;
  }

  function dueIn(pilots: Pilots<K> = NO_PILOTS) {
    const { frame, phase } = store.getState();
    const { tickMs, waiting, turn = 0 } = frame.status;
    return phase === 'playing' && (!waiting || pilots[turn]) ? tickMs : Infinity;
  }

  const begin = changePhase('ready', 'playing');
  return Object.assign(store, {
    start: begin,
    pause: changePhase('playing', 'paused'),
    resume: changePhase('paused', 'playing'),
    reset: () => load(newGame()),
    restart() {
      load(newGame());
      begin();
    },
    press(action, player) {
      checkAction(game.actions, action);
      queueOf(player).press(action);
      playMoves();
    },
    tap(cell, player) {
      queueOf(player).tap(checkTap(store.getState().frame, cell));
      playMoves();
    },
    release(action, player) {
      checkAction(game.actions, action);
      queueOf(player).release(action);
    },
    aim: (target, player) =>
      queueOf(player).aim(checkInput(store.getState().frame, { target }).target),
    step,
    undo,
    canUndo: () => lastMove(recording, store.getState().piloted) > 0,
    dueIn,
    load,
    setOptions(next) {
      if (sameValue(next, options)) return;
      options = next;
      const { frame, phase } = store.getState();
      if (!frame.tick) store.setState({ ...open(newGame(frame.seed)), phase });
    },
    onTick: ticks.listen,
    onLoad: loads.listen,
    getReplay: () => toReplay(store.getState().frame, recording.tracks),
  } satisfies Omit<GameStore<K>, keyof StoreApi<unknown>>);
}
