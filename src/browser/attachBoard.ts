import { keepUp, stopAll, type Stop } from '../session/lifetime.js';
import { isMoving, type ScreenState } from '../session/screen.js';
import type { Session } from '../session/session.js';
import { mountBoard, type MountedBoard } from './boards/mountBoard.js';

const boards = /* @__PURE__ */ new WeakMap<Session, MountedBoard>();

/** The board that shows a session now, if its layout has one. */
export const boardOf = (session: Session): MountedBoard | undefined => boards.get(session);

/** All that a board is made for. When any of it changes, a new board takes the place of the old. */
function planOf({ settings, options, demo, still }: ScreenState) {
  const { art, theme, renderer, view, cellSize = Infinity } = settings;
  // jsdom, where a site's own tests run, has no animations.
  const smooth = settings.smooth && !still && 'animate' in Element.prototype;
  return {
    demoStore: demo?.store,
    options,
    looks: { art, theme, renderer, view, cellSize, smooth },
  };
}

/** Keeps a board in `view` that shows a session's game, or its demo, as its settings say. */
export function attachBoard(view: HTMLElement, session: Session): Stop {
  const { screen } = session;
  const speed = () => session.settings().speed;

  return keepUp(screen, planOf, ({ demoStore, looks }) => {
    const board = mountBoard(view, demoStore ?? session.store, {
      ...looks,
      speed,
      label: session.label,
    });
    boards.set(session, board);
    return stopAll(keepUp(screen, isMoving, board.setMoving), board.stop, () =>
      boards.delete(session),
    );
  });
}
