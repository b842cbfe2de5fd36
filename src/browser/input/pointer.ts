import type { Direction } from '../../engine/core/directions.js';
import { keepUp, stopAll, type Stop } from '../../session/lifetime.js';
import { listen } from '../listen.js';
import type { GameSession } from '../../session/gameSession.js';
import { boardOf } from '../attachBoard.js';
import { buttonsOf } from './keys.js';

/** How far a finger travels for one turn, in CSS pixels. */
const SWIPE = 20;

interface Finger {
  player: number;
  x: number;
  y: number;
  /** The direction of its last swipe. */
  swiped?: Direction;
}

/** Plays a session from fingers and the mouse on its board: by dragging if the game reads a target, else by swiping. */
export function attachPointer(root: HTMLElement, session: GameSession): Stop {
  const { store } = session;
  const { game } = session;
  const [button] = buttonsOf(session);
  const fingers = new Map<number, Finger>();

  function tap(action: string | undefined, player: number) {
    const known = action && action in game.actions ? action : undefined;
    session.act(known, player);
    if (known) store.release(known, player);
  }

  function pointermove(event: PointerEvent) {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    if (game.drag) return store.aim(boardOf(session)?.viewport.toPosition(event), finger.player);
    const [dx, dy] = [event.clientX - finger.x, event.clientY - finger.y];
    if (Math.hypot(dx, dy) < SWIPE) return;
    const swiped =
      Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up';
    // In step mode a swipe is one move, however long it is.
    const repeats = swiped === finger.swiped && session.settings().controls.stepMode;
    Object.assign(finger, { x: event.clientX, y: event.clientY, swiped });
    if (!repeats) tap(swiped, finger.player);
  }

  function pointerdown(event: PointerEvent) {
    const viewport = boardOf(session)?.viewport;
    if (!viewport || !(event.target as Element).closest('.ga-view')) return;
    const humans = session.humans();
    // Two people share a screen by halves.
    const player = humans[viewport.toShares(event).x < 0.5 ? 0 : humans.length - 1];
    if (event.button || player === undefined || store.getState().phase !== 'playing') return;
    if (game.drag) fingers.forEach((finger, id) => finger.player === player && fingers.delete(id));
    fingers.set(event.pointerId, { player, x: event.clientX, y: event.clientY });
    pointermove(event);
    if (game.drag) session.act(button, player);
  }

  function lift(id: number, tapped?: boolean) {
    const finger = fingers.get(id);
    if (!finger) return;
    fingers.delete(id);
    if (game.drag) {
      store.aim(undefined, finger.player);
      if (button) store.release(button, finger.player);
    } else if (tapped && !finger.swiped) tap(button, finger.player);
  }

  const liftAll = () => fingers.forEach((_, id) => lift(id));

  return stopAll(
    // A menu, as a long press opens, would take the finger away without a `pointerup`.
    listen(root, { pointerdown, contextmenu: (event) => fingers.size && event.preventDefault() }),
    // On the document, so that a mouse that leaves the board keeps steering.
    listen(root.ownerDocument, {
      pointermove,
      pointerup: ({ pointerId }) => lift(pointerId, true),
      pointercancel: ({ pointerId }) => lift(pointerId),
    }),
    session.screen.subscribe(({ phase }) => phase === 'playing' || liftAll()),
    keepUp(
      session.screen,
      ({ phase }) => phase === 'playing' && session.humans().length > 0,
      (isSteered) => void root.toggleAttribute('data-steered', isSteered),
    ),
    liftAll,
  );
}
