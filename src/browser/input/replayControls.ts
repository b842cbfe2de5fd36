import type { Stop } from '../../session/lifetime.js';
import type { ReplaySession } from '../../session/replaySession.js';
import { listen } from '../listen.js';
import { isShortcut } from './keys.js';

const JUMP = 0.1;

const KEYS: Record<string, (session: ReplaySession) => void> = {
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

/** Handles keys anywhere in a replay, but leaves shortcuts, the speed menu and Space on a button alone. */
export function attachReplayControls(root: HTMLElement, session: ReplaySession): Stop {
  return listen(root, {
    keydown(event) {
      const { key, target } = event;
      const command = KEYS[key];
      const isTaken = (target as Element).matches(key === ' ' ? 'select,button' : 'select');
      if (!command || isShortcut(event) || isTaken) return;
      event.preventDefault();
      command(session);
    },
  });
}
