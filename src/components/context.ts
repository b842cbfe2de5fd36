'use client';
import { createContext, useContext } from 'react';
import type { Label } from '../looks/labels/labels.js';
import type { GameSession } from '../session/gameSession.js';
import type { ScreenState } from '../session/screen.js';
import type { Session } from '../session/session.js';
import type { FullSettings } from '../session/settings.js';
import { useGameState } from './hooks/useGameState.js';

/** What the parts of one game or replay share. */
export interface Shared<Own extends Session = Session> {
  session: Own;
  /** The settings and labels of this render. The session gets them once it is committed. */
  settings: FullSettings;
  label: Label;
  /** Gives the root the keyboard. */
  focus(this: void): void;
}

export const SharedContext = /* @__PURE__ */ createContext<Shared | undefined>(undefined);

/** What the root around a part shares with it. */
export function useShared<Own extends Session = GameSession>(): Shared<Own> {
  const shared = useContext(SharedContext);
  if (!shared) throw new Error('The parts of a game must be inside <GameRoot>.');
  return shared as Shared<Own>;
}

/** Reads what the screen shows. The part renders again only when the selected value changes. */
export function useScreen<Selected>(select: (screen: ScreenState) => Selected): Selected {
  return useGameState(useShared<Session>().session.screen, select);
}
