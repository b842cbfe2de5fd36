'use client';
import { useCallback, useRef, useState } from 'react';
import { createLabel, type Labels } from '../../looks/labels/labels.js';
import type { Shared } from '../session/context.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../session/settings.js';
import { useByValue } from './useLatest.js';

/** Gathers what the parts of a game or a replay share. `moreLabels` add to the kit's own. */
export function useSharing(
  session: Session,
  settings: Settings,
  downloaded: Shared['runtime'],
  moreLabels?: Labels,
): Shared {
  const [root, setRoot] = useState<HTMLElement | null>(null);
  // A ref's `focus` may be called before the render that follows mounting.
  const element = useRef(root);
  const attach = useCallback((node: HTMLElement | null) => setRoot((element.current = node)), []);
  const focus = useCallback(() => element.current?.focus({ preventScroll: true }), []);

  const runtime = root ? downloaded : undefined;
  const art = useByValue(settings.art ?? {});
  const theme = useByValue(settings.theme ?? art.theme ?? {});
  const { id } = session.store.getState().frame.game;
  const own = { ...runtime?.laterEnglish, ...moreLabels, ...art.labels };
  const label = createLabel(id, settings.labels, own);
  return { ...settings, session, art, theme, label, runtime, root, attach, focus };
}
