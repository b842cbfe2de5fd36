import type { Game, StartOptions } from '../engine/core/game.js';
import { sameValue } from '../engine/core/sameValue.js';
import { resolveOptions, start } from '../engine/core/start.js';
import type { Verbs } from '../engine/store/store.js';
import { followBest } from './best.js';
import { callSiteBack } from './callbacks.js';
import { keepDemo } from './demo.js';
import { attempt } from './errors.js';
import { createRenderStore, seedFirstGame } from './firstGame.js';
import { sizeToFit, type Room } from './fit.js';
import { createFlow, type Flow } from './flow.js';
import { keepUp, stopAll, type Stop } from './lifetime.js';
import { createMoves, type Moves } from './moves.js';
import type { SortedProps } from './props.js';
import type { ScreenState } from './screen.js';
import { checkShown, createCore, type Page, type Session } from './session.js';
import { checkContestProps, createStakes, imposedRules } from './stakes.js';
import { createKeeper } from './storage/keeper.js';

type ByPerson = Flow['byPerson'];

/** The session of a game that is played. */
export interface GameSession extends Session, ByPerson, Omit<Moves, 'verbs'> {
  /** What a site can do, through a ref or `useGame`. */
  readonly verbs: Verbs;
  toggleDemo(this: void): void;
  /** Sets this game aside for another that is saved, if the screen `hasOtherGame`. */
  openOtherGame(this: void): void;
  setCursor(this: void, cell: ScreenState['cursor']): void;
  /** Hears of the share code in the page's address, or that the visitor has left its race. */
  setChallenge(this: void, code: string | undefined): void;
  /** Hears that a site's own end screen is up, until it is stopped. */
  showEnding(ending: ScreenState['ending']): Stop;
}

/** Makes the owner of one game. It starts nothing before `open`, so a server can make one too. */
export function createGameSession(game: Game, firstProps: SortedProps): GameSession {
  let ruleProps = firstProps.rules;
  /** A ghost's or a contest's rules, which take the place of the rule props. */
  let imposed: StartOptions | undefined;
  /** Whichever of the two count now, before the board is fitted to its room. */
  let rules = ruleProps;
  let room: Room | undefined;
  /** Whether `autoStart` has had its turn under these rules. */
  let hasAutoStarted = false;

  const store = createRenderStore(game, rules);
  const core = createCore(store, firstProps.settings);
  const { screen, show, settings } = core;
  const stakes = createStakes(core, {
    ruleProps: () => ruleProps,
    reset: () => flow.verbs.reset(),
  });
  const flow: Flow = createFlow(core, { rules: rulesInForce, seedSource: stakes.seedSource });
  const moves = createMoves(core);
  const keeper = createKeeper(core, { rules: () => rules, startOver, autoStart });

  followBest(core);
  callSiteBack(core);

  function startOver() {
    hasAutoStarted = false;
    flow.verbs.reset();
  }

  function autoStart() {
    if (!flow.isOpen() || !settings().autoStart || hasAutoStarted) return;
    if (screen.getState().isRestoring) return;
    hasAutoStarted = true;
    flow.verbs.start();
  }

  /** The site's rules, with the size that suits the room if it is to `fit` and the game allows it. */
  function rulesInForce(): StartOptions {
    if (imposed || !settings().fit || !room) return rules;
    const fitted = { ...rules, ...sizeToFit(room, resolveOptions(game, rules)) };
    return attempt(() => start(game, fitted)) instanceof Error ? rules : fitted;
  }

  /** A game that has moved keeps its size, and the next one gets the new. */
  function setRoom(next: Room | undefined) {
    room = next;
    store.setOptions(rulesInForce());
  }

  function check(props: SortedProps) {
    const isNew = !sameValue(props.rules, ruleProps);
    const { options } = isNew ? start(game, props.rules) : screen.getState();
    checkShown(game, options, props.settings);
    checkContestProps(props);
  }

  /** Other rules make another game. A Play that is waiting for a contest's or a ghost's goes ahead with them. */
  function followRules() {
    if (sameValue(imposed ?? ruleProps, rules)) return;
    rules = imposed ?? ruleProps;
    keeper.leaveRules();
    store.setOptions(rulesInForce());
    if (!imposed || screen.getState().seed !== 'waiting') startOver();
  }

  function impose(stake: ReturnType<typeof imposedRules>) {
    if (stake === 'unknown' || sameValue(stake, imposed)) return;
    imposed = stake;
    followRules();
    store.setOptions(rulesInForce());
    keeper.update();
    autoStart();
  }

  function update(props: SortedProps) {
    const before = settings();
    show({ settings: props.settings });
    ruleProps = props.rules;
    followRules();
    keeper.update();
    const { paused, fullscreen } = props.settings;
    if (!fullscreen) flow.byPerson.setFullscreen(false);
    if (paused !== undefined && paused !== before.paused) flow.applyPaused(paused);
    autoStart();
  }

  function open(page: Page): Stop {
    // A page may hide a game and show it again, as <Activity> and Suspense do.
    flow.byPerson.interruptIfBegun();
    core.guarded(() => seedFirstGame(store, rules));
    const stop = stopAll(
      flow.open(),
      keepDemo(core, flow.verbs.reset),
      keeper.open(page),
      keepUp(screen, imposedRules, impose),
      stakes.open(page),
    );
    autoStart();
    return stop;
  }

  return {
    ...core,
    ...flow.byPerson,
    ...moves,
    verbs: { ...flow.verbs, ...moves.verbs },
    check,
    update,
    open,
    setRoom,
    openOtherGame: keeper.openOtherGame,
    setChallenge: (challenge) => show({ challenge }),
    setAway(away) {
      show({ away });
      if (away) flow.byPerson.interruptIfBegun();
    },
    // A demo that fails is no reason to keep a visitor from playing.
    onClockError: (error) => (screen.getState().demo ? core.report(error) : core.fail(error)),
    toggleDemo: () => show({ demoStopped: !screen.getState().demoStopped }),
    setCursor(cursor) {
      if (!sameValue(cursor, screen.getState().cursor)) show({ cursor });
    },
    showEnding(ending) {
      show({ ending });
      return () => show({ ending: undefined });
    },
  };
}
