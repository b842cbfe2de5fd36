'use client';
import { createContext, useContext } from 'react';
import type { Label } from '../../looks/labels/labels.js';
import type * as Runtime from '../runtime/index.js';
import type { Art } from '../../looks/art.js';
import type { Theme } from '../../looks/theme.js';
import type { Session } from './session.js';
import type { Settings } from './settings.js';

/** What the parts of one game share. */
export interface Shared extends Omit<Settings, 'art' | 'theme'> {
  session: Session;
  art: Art;
  theme: Theme;
  label: Label;
  /** The browser's half of the kit, once it and the game's art have been downloaded. */
  runtime: typeof Runtime | undefined;
  /** The root element once it is mounted, and the ref that finds it. */
  root: HTMLElement | null;
  attach(root: HTMLElement | null): void;
  focus(): void;
  /** Whether Pause stands elsewhere than in the score bar, as under a replay. */
  pausesElsewhere?: boolean;
}

export const SharedContext = /* @__PURE__ */ createContext<Shared | undefined>(undefined);

export function useShared(): Shared {
  const shared = useContext(SharedContext);
  if (!shared) throw new Error('The parts of a game must be inside <GameRoot>.');
  return shared;
}
