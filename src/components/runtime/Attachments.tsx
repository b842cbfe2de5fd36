'use client';
import { useClock } from '../hooks/useClock.js';
import { useGameState } from '../hooks/useGameState.js';
import { useHandOver } from '../hooks/useHandOver.js';
import { useInView } from '../hooks/useInView.js';
import { useGamepads } from '../input/useGamepads.js';
import { useShared } from '../session/context.js';
import { useSound } from '../sound/useSound.js';
import { useStorage } from '../storage/useStorage.js';
import { useThemeColors } from '../themes/useThemeColors.js';

/** Connects a game to the page: its colours, the clock, gamepads, sound and storage. It shows nothing. */
export function Attachments() {
  const shared = useShared();
  const { session, theme, art, sound } = shared;
  const root = shared.root!;
  const away = useGameState(session.overlay, (overlay) => overlay.away);
  useHandOver(root, shared);
  useThemeColors(root, theme);
  useInView(root, session);
  useClock(session, shared);
  useGamepads(root, session, !away);
  useSound(session, art, sound);
  useStorage(session, shared);
  return null;
}
