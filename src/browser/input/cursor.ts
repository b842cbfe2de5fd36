import { clamp } from '../../engine/core/clamp.js';
import { COMPASS, isDirection, type Point } from '../../engine/core/directions.js';
import { CELL } from '../../engine/core/frame.js';
import type { Tap } from '../../engine/core/input.js';
import type { GameSession } from '../../session/gameSession.js';
import { playerInTurn } from './controls.js';

/** A person taps a cell, by any device. In step mode that also plays a tick. */
export function tapCell(session: GameSession, cell: Tap, player: number): void {
  const { frame, phase } = session.store.getState();
  if (phase !== 'playing') return;
  session.verbs.tap(cell, playerInTurn(session) ?? player);
  if (session.store.getState().frame === frame) session.act(undefined, player);
}

/** A cell, or the nearest that is on the board. */
export function nearestCell({ store }: GameSession, x: number, y: number): Point {
  const { columns, rows } = store.getState().frame.grid;
  return { x: clamp(x, 0, columns - 1), y: clamp(y, 0, rows - 1) };
}

/** The cursor's cell. It first appears where the camera looks, or else at the top left. */
function cursorOf({ game, store, screen }: GameSession): Point {
  const { state, options } = store.getState().frame;
  const { x, y } = game.camera?.(state, options) ?? { x: 0, y: 0 };
  return screen.getState().cursor ?? { x: Math.floor(x / CELL), y: Math.floor(y / CELL) };
}

/** Shows the cursor, after a direction has moved it. With `'tap'` or `'secondTap'` it taps its cell. */
export function workCursor(session: GameSession, order: string | undefined, player = 0): void {
  if (session.store.getState().phase !== 'playing') return;
  const from = cursorOf(session);
  const step = order && isDirection(order) ? COMPASS[order] : { x: 0, y: 0 };
  const cell = nearestCell(session, from.x + step.x, from.y + step.y);
  session.setCursor(cell);
  if (order === 'tap') tapCell(session, cell, player);
  if (order === 'secondTap') tapCell(session, { ...cell, kind: 'second' }, player);
}
