import type { StartOptions } from '../engine/core/game.js';
import type { Seed } from '../engine/core/random.js';
import { start } from '../engine/core/start.js';
import { after, keepUp, keepWhile, stopAll, type Stop } from './lifetime.js';
import { isBarred } from './screen.js';
import type { SessionCore } from './session.js';

const COUNTDOWN = 3;
const COUNTDOWN_STEP_MS = 300;
/** For this long after the end, keys and taps that were meant for the game do not restart it. */
const JUST_ENDED_MS = 700;

/** Who begins a game. A person gets a moment to find their keys; a site's code gets what it asked for. */
type Starter = 'person' | 'site';

/** Gives a seed, or nothing if no game may begin. */
type DrawSeed = () => Promise<Seed | undefined>;

/** What the next game is made of. */
interface NextGame {
  rules(): StartOptions;
  /** Nothing if the game that is ready can begin as it is. */
  seedSource(): DrawSeed | undefined;
}

/** How a game goes from ready to over and round again: starting, pausing and starting anew. */
export function createFlow(core: SessionCore, next: NextGame) {
  const { game, store, screen, show, settings, notify, humans } = core;
  const phase = () => store.getState().phase;
  const isBroken = () => screen.getState().error !== undefined;
  let isOpen = false;
  /** Counts the requests for a seed, so that only the answer to the latest is used. */
  let seedRequest = 0;
  let startedBy: Starter = 'site';

  /** Holds the clock for people who are about to play: until a first direction, or for a countdown. */
  function giveTime(moment: 'start' | 'resume') {
    const { art, controls } = settings();
    const people = humans().length;
    if (!people || controls.stepMode || game.turns || screen.getState().status.waiting) return;
    const fairStart = art.fairStart ?? game.fairStart;
    const awaitsFirstMove = fairStart && startedBy === 'person' && !store.getState().frame.tick;
    if (awaitsFirstMove && people === 1) show({ awaitsDirection: true });
    else if (awaitsFirstMove || moment === 'resume') show({ countdown: COUNTDOWN });
  }

  function applyPaused(paused: boolean) {
    if (paused) store.pause();
    else if (phase() === 'paused' && !isBroken()) {
      store.resume();
      giveTime('resume');
    }
  }

  /** With a `paused` prop, this is only a request, unless the prop agrees already. */
  function setPaused(paused: boolean) {
    if (phase() !== (paused ? 'playing' : 'paused') || isBroken()) return;
    if ((settings().paused ?? paused) === paused) applyPaused(paused);
    notify(settings().onPausedChange, paused);
  }

  /** Pauses a person's game, as when they look elsewhere. A game of pilots goes on, and one with turns waits anyway. */
  function interrupt() {
    if (humans().length && !game.turns) setPaused(true);
  }

  /** A game that has not begun to move has nothing to lose, and starts when it is seen. */
  function interruptIfBegun() {
    if (store.getState().frame.tick) interrupt();
  }

  function play(starter: Starter) {
    startedBy = starter;
    store.start();
    giveTime('start');
    notify(settings().onStart);
    if (settings().paused) store.pause();
  }

  async function playWithSeed(starter: Starter, drawSeed: DrawSeed) {
    const request = ++seedRequest;
    show({ seed: 'waiting' });
    try {
      const seed = await drawSeed();
      if (request !== seedRequest || phase() !== 'ready') return;
      if (!isOpen || seed === undefined) return show({ seed: undefined });
      store.load(start(game, { ...next.rules(), seed }));
      play(starter);
    } catch (error) {
      if (request !== seedRequest) return;
      show({ seed: 'failed' });
      core.report(error);
    }
  }

  function begin(starter: Starter) {
    if (phase() !== 'ready' || isBroken() || isBarred(screen.getState())) return;
    const drawSeed = next.seedSource();
    if (drawSeed) void playWithSeed(starter, drawSeed);
    else play(starter);
  }

  function reset() {
    seedRequest++;
    show({ error: undefined, seed: undefined, newBest: undefined });
    core.guarded(store.reset);
  }

  function beginAnew(starter: Starter) {
    reset();
    begin(starter);
  }

  /** Does what the screen's main button does, for a key or a gesture that may be a slip. */
  function proceed() {
    const { seed, justEnded, ending, entrant } = screen.getState();
    const showsReward = ending === 'reward' || !!entrant?.reached.length;
    if (phase() === 'paused') setPaused(false);
    else if (phase() === 'ready' && seed !== 'waiting') begin('person');
    else if (phase() === 'over' && !justEnded && !showsReward) beginAnew('person');
  }

  /** The layout changes under a person's hands: on the way in they get a countdown, and out a pause. */
  function setFullscreen(fullscreen: boolean) {
    if (fullscreen === !!screen.getState().fullscreen) return;
    show({ fullscreen });
    if (!fullscreen) interruptIfBegun();
    else if (phase() === 'playing') giveTime('resume');
  }

  // What lasts for a phase begins and ends with it.
  screen.subscribe(({ phase }, before) => {
    if (phase === before.phase) return;
    show({ countdown: 0, awaitsDirection: false, seed: undefined, justEnded: phase === 'over' });
    if (phase === 'ready' || phase === 'over') show({ cursor: undefined });
  });

  /** Runs the timers for as long as the game is in a page. */
  function open(): Stop {
    isOpen = true;
    return stopAll(
      () => (isOpen = false),
      keepUp(
        screen,
        ({ countdown }) => countdown,
        (left) =>
          left ? after(COUNTDOWN_STEP_MS, () => show({ countdown: left - 1 })) : undefined,
      ),
      keepWhile(
        screen,
        ({ justEnded }) => justEnded,
        () => after(JUST_ENDED_MS, () => show({ justEnded: false })),
      ),
    );
  }

  return {
    verbs: {
      start: () => begin('site'),
      pause: () => setPaused(true),
      resume: () => setPaused(false),
      reset,
      restart: () => beginAnew('site'),
    },
    /** What a person does, by hand or by looking elsewhere. */
    byPerson: {
      /** Starts the game that is ready, or asks again for its seed. */
      play: () => begin('person'),
      /** Gives up or leaves this game for a new one. */
      playAgain: () => beginAnew('person'),
      proceed,
      setFullscreen,
      interrupt,
      interruptIfBegun,
    },
    applyPaused,
    open,
    isOpen: () => isOpen,
  };
}

/** How a person or a site starts, pauses and restarts a game. */
export type Flow = ReturnType<typeof createFlow>;
