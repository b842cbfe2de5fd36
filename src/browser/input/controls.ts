import type { GameSession } from '../../session/gameSession.js';
import type { ScreenState } from '../../session/screen.js';
import type { Holds } from './holds.js';

/** What the keyboard, fingers and gamepads of one game share. */
export interface Controls {
  root: HTMLElement;
  session: GameSession;
  holds: Holds;
}

/** Whether a person plays, or did until a moment ago and may not have noticed the end. */
export function isPlayed({ phase, justEnded, error }: ScreenState, session: GameSession): boolean {
  return (phase === 'playing' || !!justEnded) && error === undefined && session.humans().length > 0;
}

/** Whether the game fills the screen, so that there is no page to scroll or to type in. */
export const isFullscreen = (root: Element) => root.hasAttribute('data-fullscreen');

/** The person whose turn it is, in a game that says so. */
export function playerInTurn({ screen, humans }: GameSession): number | undefined {
  const { turn } = screen.getState().status;
  return humans().find((player) => player === turn);
}
