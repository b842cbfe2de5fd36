import { after, keepUp, stopAll, type Stop } from '../session/lifetime.js';
import { isMoving, type ScreenState } from '../session/screen.js';
import type { Session } from '../session/session.js';
import { mountBoard, type MountedBoard } from './boards/mountBoard.js';
import { watchRoom } from './boards/viewport.js';

const boards = /* @__PURE__ */ new WeakMap<Session, MountedBoard>();

/** The board that shows a session now, if its layout has one. */
export const boardOf = (session: Session): MountedBoard | undefined => boards.get(session);

/** All that a board is made for. When any of it changes, a new board takes the place of the old. */
function planOf({ settings, options, demo, ghost, still, fullscreen }: ScreenState) {
  const { art, theme, renderer, view, fit } = settings;
  const cellSize = fullscreen || fit ? Infinity : (settings.cellSize ?? Infinity);
  const smooth = settings.smooth && !still;
  return {
    demoStore: demo?.store,
    ghostStore: ghost && !demo ? ghost.store : undefined,
    options,
    looks: { art, theme, renderer, view, cellSize, smooth },
  };
}

/** Keeps a board in `view` that shows a session's game, or its demo, as its settings say. */
export function attachBoard(view: HTMLElement, session: Session): Stop {
  const { screen, store } = session;
  const speed = () => session.settings().speed;

  return keepUp(screen, planOf, ({ demoStore, ghostStore, looks }) => {
    const board = mountBoard(view, demoStore ?? store, {
      ...looks,
      speed,
      ghost: ghostStore,
      label: session.label,
    });
    boards.set(session, board);
    if (board.ready && !store.getState().frame.tick) session.waitFor(board.ready);
    return stopAll(
      keepUp(screen, isMoving, board.setMoving),
      keepUp(screen, ({ cursor }) => cursor, board.setCursor),
      board.stop,
      () => boards.delete(session),
    );
  });
}

/** Tells a session how much room its board has, for as long as that is to `fit` it. */
export function reportRoom(view: HTMLElement, session: Session): Stop {
  function measure() {
    const { clientWidth: width, clientHeight: height } = view;
    if (width && height) session.setRoom?.({ width, height });
  }

  // A new board observes the room anew, which is an error inside an observer's own callback.
  let stopWaiting: Stop | undefined;
  function measureSoon() {
    stopWaiting?.();
    stopWaiting = after(0, measure);
  }

  measure();
  return stopAll(
    watchRoom(view, measureSoon),
    () => stopWaiting?.(),
    () => session.setRoom?.(undefined),
  );
}
