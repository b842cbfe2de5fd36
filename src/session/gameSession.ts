import type { Game, StartOptions } from '../engine/core/game.js';
import { sameValue } from '../engine/core/sameValue.js';
import { resolveOptions, start } from '../engine/core/start.js';
import type { GameStore, Verbs } from '../engine/store/store.js';
import { startBand } from '../looks/clearBand.js';
import { followBest } from './best.js';
import { attachCallbacks } from './callbacks.js';
import { createCore, type Inputs } from './core.js';
import { runDemo, stepDemo } from './demo.js';
import { resultOrError } from './errors.js';
import { createRenderStore, seedFirstGame } from './firstGame.js';
import { sizeToFit, type Room } from './fit.js';
import { createLifecycle, type Lifecycle } from './lifecycle.js';
import { stopAll, withoutNesting, type Stop } from './lifetime.js';
import { createMoves, type Moves } from './moves.js';
import { checkContestProps, createSources } from './pickSource.js';
import type { SortedProps } from './props.js';
import { createScreen, gameScreen } from './screen.js';
import { checkShown, type Session } from './session.js';
import type { Source, SourceHost } from './source.js';
import type { Location } from './storage/location.js';
import { createLazySaving } from './storage/lazySaving.js';

type ByPerson = Lifecycle['byPerson'];

/** The session of a game that is played. */
export interface GameSession extends Session<GameStore>, ByPerson, Omit<Moves, 'verbs'> {
  /** What a site can do, through a ref or `useGame`. */
  readonly verbs: Verbs;
  toggleDemo(this: void): void;
  /** Sets this game aside for another that is saved, if the screen `hasOtherGame`. */
  openOtherGame(this: void): void;
  setFullscreen(this: void, fullscreen: boolean): void;
  setCursor(this: void, cell: Inputs['cursor']): void;
  /** Hears of the share code in the page's address. */
  setChallenge(this: void, code: string | undefined): void;
  /** Hears that a screen of the site's own is up, until it is stopped. */
  showOwnScreen(screen: Pick<Inputs, 'ending' | 'hasForm'>): Stop;
}

/** What the game on the board is played under. When any of it changes, a new game takes its place. */
interface Setup {
  kind: Source['kind'];
  /** The source's rules or else the rule props, before the board is fitted to its room. */
  rules: StartOptions;
  /** The source has rules of its own, which have yet to come. */
  isStandIn: boolean;
  /** Where it is saved. */
  location?: Location;
}

const setupOf = ({ kind, rules }: Source, ruleProps: StartOptions): Setup => ({
  kind,
  rules: rules ?? ruleProps,
  isStandIn: kind !== 'plain' && !rules,
});

/** Makes the owner of one game. It starts nothing before `open`, so a server can make one too. */
export function createGameSession(game: Game, firstProps: SortedProps): GameSession {
  const store = createRenderStore(game, firstProps.rules);
  const core = createCore(store, firstProps.settings);
  const { inputs, settings } = core;
  const follow = withoutNesting(followSource);
  const best = followBest(store);
  const sources = createSources(firstProps, follow);
  const lifecycle = createLifecycle(core, {
    source: sources.current,
    rules: fittedRules,
    onChange: () => refresh(),
  });
  const { fail, verbs, byPerson } = lifecycle;
  const moves = createMoves(core, lifecycle, sources.current);
  const host: SourceHost = { ...core, fail, ruleProps: sources.ruleProps, reset: verbs.reset };
  const saved = createLazySaving(host, best, follow);
  const { screen, refresh } = createScreen(core, () =>
    gameScreen(lifecycle.state(), sources.current(), best.getState(), saved.state()),
  );
  let setup = setupOf(sources.current(), firstProps.rules);
  let room: Room | undefined;
  let hasAutoStarted = false;

  best.subscribe(refresh);
  attachCallbacks(core);

  /** The rules in force, with the size that suits the room if the board is to `fit` and the game allows it. */
  function fittedRules(): StartOptions {
    const { kind, rules } = setup;
    if (kind !== 'plain' || !settings().fit || !room) return rules;
    const fitted = { ...rules, ...sizeToFit(game, room, resolveOptions(game, rules)) };
    return resultOrError(() => start(game, fitted)) instanceof Error ? rules : fitted;
  }

  function changeSetup(next: Setup) {
    const before = setup;
    setup = next;
    const isSameSource = next.kind === before.kind && sameValue(next.rules, before.rules);
    const isSameLocation = sameValue(next.location, before.location);
    // A game that gets its first location goes on, and is saved there.
    if (isSameSource && (isSameLocation || !before.location)) {
      if (before.isStandIn !== next.isStandIn) checkBoard();
      return;
    }
    saved.leave();
    const [options, earlier] = [next, before].map(({ rules }) => resolveOptions(game, rules));
    if (!isSameLocation || !sameValue(options, earlier)) best.setState({ score: 0 }, true);
    store.setOptions(fittedRules());
    // A Play that is waiting for a source, or for a contest's answer, goes ahead with their rules.
    const state = lifecycle.state();
    const isContest = next.kind === 'contest' && before.kind === 'contest';
    if (state.name !== 'starting' || !(state.seed === 'unasked' || isContest)) {
      hasAutoStarted = false;
      verbs.reset();
    }
    checkBoard();
  }

  function checkBoard() {
    const { options } = store.getState().frame;
    lifecycle.guarded(() => checkShown(game, options, settings(), setup.isStandIn));
  }

  /** Brings the game in line with the props and the source in force. */
  function followSource() {
    const source = sources.current();
    const next = setupOf(source, sources.ruleProps());
    if (!source.isLoading) changeSetup({ ...next, location: saved.locationOf(next.rules) });
    saved.update(setup.rules, setup.location);
    lifecycle.send({ type: 'sourceChanged' });
    refresh();
    autoStartOnce();
  }

  /** `autoStart` begins one game for each setup, once its source and any saved game have come. */
  function autoStartOnce() {
    const isWaiting = lifecycle.state().name === 'loading' || saved.state().isRestoring;
    if (!settings().autoStart || hasAutoStarted || isWaiting) return;
    hasAutoStarted = true;
    verbs.start();
  }

  /** The layout changes in mid-game, so entering full screen gives a countdown, and leaving it a pause. */
  function setFullscreen(fullscreen: boolean) {
    if (fullscreen === !!inputs.getState().fullscreen) return;
    inputs.setState({ fullscreen });
    if (fullscreen) lifecycle.send({ type: 'layoutChanged' });
    else byPerson.interruptIfBegun();
  }

  return {
    ...core,
    ...byPerson,
    ...moves,
    screen,
    fail,
    verbs: { ...verbs, ...moves.verbs },
    check(props) {
      const isNew = !sameValue(props.rules, sources.ruleProps());
      const { options } = isNew ? start(game, props.rules) : store.getState().frame;
      checkShown(game, options, props.settings, setup.isStandIn);
      checkContestProps(props);
    },
    update(props) {
      const { paused, fullscreen } = props.settings;
      const isPausedNew = paused !== undefined && paused !== settings().paused;
      inputs.setState({ settings: props.settings });
      sources.setProps(props);
      if (!fullscreen) setFullscreen(false);
      if (isPausedNew) lifecycle.send({ type: paused ? 'pause' : 'resume' });
    },
    open(page) {
      // A page may hide a game and show it again, as <Activity> and Suspense do.
      byPerson.interruptIfBegun();
      lifecycle.guarded(() =>
        seedFirstGame(store, setup.rules, (frame) => startBand(frame, settings().art)),
      );
      const stop = stopAll(
        lifecycle.open(),
        runDemo(core, screen, verbs.reset),
        saved.open(page),
        sources.open(host, page),
      );
      follow();
      return stop;
    },
    tick() {
      const { demo } = inputs.getState();
      if (demo) stepDemo(core, demo);
      else moves.verbs.step();
    },
    setRoom(next) {
      // A game that has moved keeps its size, and the next one gets the new.
      room = next;
      store.setOptions(fittedRules());
    },
    setAway(away) {
      inputs.setState({ away });
      if (away) byPerson.interruptIfBegun();
    },
    setFullscreen,
    setChallenge: sources.setChallenge,
    openOtherGame: saved.openOtherGame,
    toggleDemo: () => inputs.setState({ demoStopped: !inputs.getState().demoStopped }),
    setCursor(cursor) {
      if (!sameValue(cursor, inputs.getState().cursor)) inputs.setState({ cursor });
    },
    showOwnScreen(own) {
      inputs.setState(own);
      return () => inputs.setState({ ending: undefined, hasForm: undefined });
    },
  };
}
