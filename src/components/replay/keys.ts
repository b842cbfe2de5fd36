import type { KeyboardEvent } from 'react';
import type { Playback } from './playback.js';

const JUMP = 0.1;

const KEYS: Record<string, (playback: Playback) => void> = {
  ArrowLeft: ({ stepBy }) => stepBy(-1),
  ArrowRight: ({ stepBy }) => stepBy(1),
  PageDown: ({ jumpBy }) => jumpBy(-JUMP),
  PageUp: ({ jumpBy }) => jumpBy(JUMP),
  Home: ({ seek }) => seek(0),
  End: ({ seek }) => seek(Infinity),
  ' ': ({ toggle }) => toggle(),
  p: ({ toggle }) => toggle(),
  P: ({ toggle }) => toggle(),
};

/** Handles a key anywhere in a replay, but leaves shortcuts, the speed menu and Space on a button alone. */
export function handleKey(event: KeyboardEvent, playback: Playback): void {
  const { key, ctrlKey, metaKey, altKey, defaultPrevented, target } = event;
  const isTaken = (target as Element).matches(key === ' ' ? 'select,button' : 'select');
  if (!KEYS[key] || ctrlKey || metaKey || altKey || defaultPrevented || isTaken) return;
  event.preventDefault();
  KEYS[key](playback);
}
