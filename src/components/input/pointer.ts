import type { Direction } from '../../engine/core/directions.js';
import { CELL } from '../../engine/core/frame.js';
import { listen, stopAll, type Stop } from '../../browser/listen.js';
import type { Session } from '../session/session.js';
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
export function attachPointer(board: HTMLElement, session: Session): Stop {
  const { store } = session;
  const { game, grid } = store.getState().frame;
  const view = board.parentElement!;
  const [button] = buttonsOf(session);
  const fingers = new Map<number, Finger>();

  /** Where a pointer is, from 0 to 1. Measured each time, since the page may have shifted. */
  function locate({ clientX, clientY }: PointerEvent): [x: number, y: number] {
    const { left, top, width, height } = board.getBoundingClientRect();
    const within = (share: number) => Math.min(Math.max(share, 0), 0.9999) || 0;
    return [within((clientX - left) / width), within((clientY - top) / height)];
  }

  function tap(action: string | undefined, player: number) {
    const known = action && action in game.actions ? action : undefined;
    session.act(known, player);
    if (known) store.release(known, player);
  }

  function pointermove(event: PointerEvent) {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    if (game.drag) {
      const [x, y] = locate(event);
      return store.aim(
        { x: Math.floor(x * grid.columns * CELL), y: Math.floor(y * grid.rows * CELL) },
        finger.player,
      );
    }
    const [dx, dy] = [event.clientX - finger.x, event.clientY - finger.y];
    if (Math.hypot(dx, dy) < SWIPE) return;
    const swiped =
      Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up';
    // In step mode a swipe is one move, however long it is.
    const repeats = swiped === finger.swiped && session.settings().controls?.stepMode;
    Object.assign(finger, { x: event.clientX, y: event.clientY, swiped });
    if (!repeats) tap(swiped, finger.player);
  }

  function pointerdown(event: PointerEvent) {
    const humans = session.humans();
    // Two people share a screen by halves.
    const player = humans[Math.floor(locate(event)[0] * humans.length)];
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
    listen(view, { pointerdown, contextmenu: (event) => fingers.size && event.preventDefault() }),
    // On the document, so that a mouse that leaves the board keeps steering.
    listen(view.ownerDocument, {
      pointermove,
      pointerup: ({ pointerId }) => lift(pointerId, true),
      pointercancel: ({ pointerId }) => lift(pointerId),
    }),
    session.summary.subscribe(({ phase }) => phase === 'playing' || liftAll()),
    liftAll,
  );
}
