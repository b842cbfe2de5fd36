import { checkAction, checkTap } from '../engine/core/checkInput.js';
import { isDirection } from '../engine/core/directions.js';
import type { Tap } from '../engine/core/input.js';
import type { GameStore } from '../engine/store/store.js';
import { notifyScores } from './callbacks.js';
import type { Lifecycle } from './lifecycle.js';
import { isStepped } from './screen.js';
import type { SessionBase } from './core.js';
import type { Source } from './source.js';

/** What a person or a site does within a game: presses, taps, single ticks, tools and undo. */
export function createMoves(
  core: SessionBase<GameStore>,
  lifecycle: Lifecycle,
  source: () => Source,
) {
  const { game, store, settings } = core;
  const { state, send, guarded } = lifecycle;
  const frame = () => store.getState().frame;
  const phase = () => store.getState().phase;
  const isTool = (action: string) => !!game.tools?.actions.includes(action);

  function isRefused(action: string, player: number) {
    const { state, options } = frame();
    return !!game.refuses?.(state, action, player, options);
  }

  function step() {
    guarded(() => store.step(settings().pilots));
  }

  // With turns a press or a tap plays the rules at once. A bad one is its caller's error, and a
  // fault in the rules the game's.
  function press(action: string, player = 0) {
    checkAction(game.actions, action);
    const isAwaited = state().name === 'awaitingDirection' && isDirection(action);
    if (isAwaited && !isRefused(action, player)) send({ type: 'steered' });
    guarded(() => store.press(action, player));
  }

  function tap(cell: Tap, player = 0) {
    checkTap(frame(), cell);
    guarded(() => store.tap(cell, player));
  }

  /** Plays an action in one tick. A game that was waiting plays that tick by itself. */
  function pressAndStep(action: string | undefined, player: number) {
    const before = frame();
    if (action) press(action, player);
    if (frame() === before) step();
  }

  /** The `undo` tool is a move of the game's own, which tells by an event that it took something back. */
  function undoByTool() {
    const before = frame();
    applyTool('undo');
    return frame() !== before && frame().events.some(({ type }) => type === 'undo');
  }

  function undo() {
    if (!game.undo && isTool('undo')) return undoByTool();
    // A ranked game is entered as soon as it ends, and cannot be taken up again.
    if (phase() === 'over' && source().attempt) return false;
    const before = frame();
    if (!store.undo()) return false;
    // A game that had ended is in play again, unless the site holds it.
    if (settings().paused) send({ type: 'pause' });
    notifyScores(core, frame(), before);
    return true;
  }

  /** A person's action, from any device. In step mode it also plays a tick. */
  function act(action: string | undefined, player: number) {
    if (phase() !== 'playing') return;
    const isStepMode = isStepped({ game, settings: settings() });
    if (isStepMode && action && isRefused(action, player)) return core.setNotice('refused');
    core.dropNotice('refused');
    if (isStepMode) pressAndStep(action, player);
    else if (action) press(action, player);
  }

  /** Whether an action is one of the game's tools, and no clock is running that would play it. */
  function isToolAtRest(action: string) {
    const isResting = phase() !== 'playing' || state().name === 'countdown';
    return isResting && isTool(action);
  }

  /** Plays a tool at once, in a tick of its own in which nothing else moves. */
  function applyTool(action: string) {
    const { tools } = game;
    const [player] = core.humans();
    if (!tools || player === undefined || state().name === 'failed') return;
    press(tools.holdStill, player);
    pressAndStep(action, player);
    store.release(action, player);
    store.release(tools.holdStill, player);
  }

  const { release, aim, getReplay } = store;
  return {
    verbs: { step, press, release, aim, tap, undo, getReplay },
    act,
    isToolAtRest,
    applyTool,
  };
}

/** What a person or a site can do within a game. */
export type Moves = ReturnType<typeof createMoves>;
