import type { Game } from '../engine/core/game.js';
import { sameValue } from '../engine/core/sameValue.js';
import { start } from '../engine/core/start.js';
import { followBest } from './best.js';
import { callSiteBack } from './callbacks.js';
import { keepDemo } from './demo.js';
import { createRenderStore, seedFirstGame } from './firstGame.js';
import { createFlow, type Flow } from './flow.js';
import { stopAll, type Stop } from './lifetime.js';
import type { SortedProps } from './props.js';
import type { ScreenState } from './screen.js';
import { checkShown, createCore, type Page, type Session } from './session.js';
import { keepStored } from './storage/keepStored.js';

/** The session of a game that is played. */
export interface GameSession
  extends Session, Pick<Flow, 'verbs' | 'humans' | 'play' | 'playAgain' | 'proceed' | 'act'> {
  /** Pauses a person's game, as when they look elsewhere. A game of pilots goes on, and one with turns waits anyway. */
  interrupt(this: void): void;
  toggleDemo(this: void): void;
  /** Hears that a site's own end screen is up, until it is stopped. */
  showEnding(ending: ScreenState['ending']): Stop;
}

/** Makes the owner of one game. It starts nothing before `open`, so a server can make one too. */
export function createGameSession(game: Game, firstProps: SortedProps): GameSession {
  let { rules } = firstProps;
  const store = createRenderStore(game, rules);
  const core = createCore(store, firstProps.settings);
  const { screen, show, settings } = core;
  const flow = createFlow(core);
  /** Whether `autoStart` has had its turn under these rules. */
  let hasAutoStarted = false;
  let isOpen = false;

  followBest(core);
  callSiteBack(core);

  function autoStart() {
    if (!isOpen || !settings().autoStart || hasAutoStarted) return;
    hasAutoStarted = true;
    flow.verbs.start();
  }

  function interrupt() {
    if (flow.humans().length && !game.turns) flow.verbs.pause();
  }

  /** A game that has not begun to move has nothing to lose, and starts when it is seen. */
  function interruptIfBegun() {
    if (store.getState().frame.tick) interrupt();
  }

  function check(props: SortedProps) {
    const isNew = !sameValue(props.rules, rules);
    const { options } = isNew ? start(game, props.rules) : screen.getState();
    checkShown(game, options, props.settings);
  }

  function update(props: SortedProps) {
    const before = settings();
    show({ settings: props.settings });
    if (!sameValue(props.rules, rules)) {
      rules = props.rules;
      hasAutoStarted = false;
      store.setOptions(rules);
      flow.verbs.reset();
    }
    const { paused } = props.settings;
    if (paused !== undefined && paused !== before.paused) flow.applyPaused(paused);
    autoStart();
  }

  function open(page: Page): Stop {
    isOpen = true;
    // A page may hide a game and show it again, as <Activity> and Suspense do.
    interruptIfBegun();
    flow.guarded(() => seedFirstGame(store, rules));
    const stop = stopAll(
      flow.runTimers(),
      keepDemo(core, flow.verbs.reset),
      keepStored(core, flow, page),
    );
    autoStart();
    return () => {
      isOpen = false;
      stop();
    };
  }

  return {
    ...core,
    ...flow,
    check,
    update,
    open,
    interrupt,
    setAway(away) {
      show({ away });
      if (away) interruptIfBegun();
    },
    // A demo that fails is no reason to keep a visitor from playing.
    onClockError: (error) => (screen.getState().demo ? core.report(error) : core.fail(error)),
    toggleDemo: () => show({ demoStopped: !screen.getState().demoStopped }),
    showEnding(ending) {
      show({ ending });
      return () => show({ ending: undefined });
    },
  };
}
