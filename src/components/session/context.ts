'use client';
import { createContext, useContext } from 'react';
import type { GameStore } from '../../engine/store/store.js';
import type { Label } from '../labels/labels.js';
import type { Art } from '../themes/art.js';
import type { Theme } from '../themes/theme.js';
import type { Session } from './session.js';
import type { Settings } from './settings.js';

/** What the parts of one game share. */
export interface Shared extends Omit<Settings, 'art' | 'theme'> {
  session: Session;
  art: Art;
  theme: Theme;
  label: Label;
  /** Whether a demo is to be offered, and the store that it plays on while it is shown. */
  hasDemo: boolean;
  demo: GameStore | undefined;
  focus(): void;
}

export const SharedContext = /* @__PURE__ */ createContext<Shared | undefined>(undefined);

export function useShared(): Shared {
  const shared = useContext(SharedContext);
  if (!shared) throw new Error('The parts of a game must be inside <GameRoot>.');
  return shared;
}
