import { checkAction, checkTap } from '../engine/core/checkInput.js';
import { isDirection } from '../engine/core/directions.js';
import type { StartOptions } from '../engine/core/game.js';
import type { Tap } from '../engine/core/input.js';
import type { Seed } from '../engine/core/random.js';
import { start } from '../engine/core/start.js';
import type { Verbs } from '../engine/store/store.js';
import { after, keepUp, stopAll, type Stop } from './lifetime.js';
import { isBarred, isStepped } from './screen.js';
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

/** How a game goes from ready to over and round again, and what a person or a site can do about it. */
export function createFlow(core: SessionCore, next: NextGame) {
  const { game, store, screen, show, settings, notify } = core;
  const phase = () => store.getState().phase;
  const isBroken = () => screen.getState().error !== undefined;
  let isOpen = false;
  let seedRequest = 0;
  let startedBy: Starter = 'site';

  /** The players that no pilot plays. */
  function humans(): number[] {
    const players = [...screen.getState().status.scores.keys()];
    return players.filter((player) => !settings().pilots[player]);
  }

  /** Holds the clock for people who are about to play: until a first direction, or for a countdown. */
  function giveTime(moment: 'start' | 'resume') {
    const { art, controls } = settings();
    const people = humans().length;
    if (!people || controls.stepMode || game.turns || screen.getState().status.waiting) return;
    const awaitsFirstMove = art.fairStart && startedBy === 'person' && !store.getState().frame.tick;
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

  /** Runs the game's own code, which may throw. */
  function guarded(run: () => void) {
    try {
      run();
    } catch (error) {
      core.fail(error);
    }
  }

  function reset() {
    seedRequest++;
    show({ error: undefined, seed: undefined, newBest: undefined });
    guarded(store.reset);
  }

  function beginAnew(starter: Starter) {
    reset();
    begin(starter);
  }

  function isRefused(action: string, player: number) {
    return !!settings().art.refuses?.(store.getState().frame, action, player);
  }

  // With turns a press or a tap plays the rules at once. A bad one is its caller's error, and a
  // fault in the rules the game's.
  function press(action: string, player = 0) {
    checkAction(game.actions, action);
    const { awaitsDirection } = screen.getState();
    if (awaitsDirection && isDirection(action) && !isRefused(action, player)) {
      show({ awaitsDirection: false });
    }
    guarded(() => store.press(action, player));
  }

  function tap(cell: Tap, player = 0) {
    checkTap(store.getState().frame, cell);
    guarded(() => store.tap(cell, player));
  }

  /** Whether an action is one of the game's tools, and no clock is running that would play it. */
  function isToolAtRest(action: string) {
    const isResting = phase() !== 'playing' || screen.getState().countdown > 0;
    return isResting && !!settings().art.tools?.actions.includes(action);
  }

  /** Plays a tool at once, in a tick of its own in which nothing else moves. */
  function applyTool(action: string) {
    const { tools } = settings().art;
    const [player] = humans();
    if (!tools || player === undefined || isBroken()) return;
    press(tools.holdStill, player);
    const { frame } = store.getState();
    press(action, player);
    // A game that was waiting has played the press already.
    if (store.getState().frame === frame) verbs.step();
    store.release(action, player);
    store.release(tools.holdStill, player);
  }

  const verbs: Verbs = {
    start: () => begin('site'),
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    reset,
    restart: () => beginAnew('site'),
    step: () => guarded(() => store.step(settings().pilots)),
    press,
    release: store.release,
    aim: store.aim,
    tap,
    // A ranked game is entered as soon as it ends, and cannot be taken up again.
    undo: () => !(phase() === 'over' && screen.getState().entrant?.attempt) && store.undo(),
    getReplay: store.getReplay,
  };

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
      keepUp(
        screen,
        ({ justEnded }) => justEnded,
        (is) => (is ? after(JUST_ENDED_MS, () => show({ justEnded: false })) : undefined),
      ),
    );
  }

  return {
    verbs,
    humans,
    applyPaused,
    isToolAtRest,
    applyTool,
    /** The layout changes under a person's hands: on the way in they get a countdown, and out a pause. */
    setFullscreen(fullscreen: boolean) {
      if (fullscreen === !!screen.getState().fullscreen) return;
      show({ fullscreen });
      if (!fullscreen) interruptIfBegun();
      else if (phase() === 'playing') giveTime('resume');
    },
    interrupt,
    interruptIfBegun,
    guarded,
    open,
    isOpen: () => isOpen,
    /** A person starts the game that is ready, or asks again for its seed. */
    play: () => begin('person'),
    /** A person gives up or leaves this game for a new one. */
    playAgain: () => beginAnew('person'),
    /** Does what the screen's main button does, for a key or a gesture that may be a slip. */
    proceed() {
      const { seed, justEnded, ending, entrant } = screen.getState();
      const showsReward = ending === 'reward' || !!entrant?.reached.length;
      if (phase() === 'paused') verbs.resume();
      else if (phase() === 'ready' && seed !== 'waiting') begin('person');
      else if (phase() === 'over' && !justEnded && !showsReward) beginAnew('person');
    },
    /** A person's action, from any device. In step mode it also plays a tick. */
    act(action: string | undefined, player: number) {
      if (phase() !== 'playing') return;
      const stepMode = isStepped(screen.getState());
      const refused = stepMode && !!action && isRefused(action, player);
      if (refused || screen.getState().notice === 'refused') {
        core.setNotice(refused ? 'refused' : undefined);
      }
      if (refused) return;
      const { frame } = store.getState();
      if (action) press(action, player);
      // A game that was waiting has played the press already.
      if (stepMode && store.getState().frame === frame) verbs.step();
    },
  };
}

/** What a person or a site can do to a game. */
export type Flow = ReturnType<typeof createFlow>;
