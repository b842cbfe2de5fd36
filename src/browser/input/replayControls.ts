import type { Stop } from '../../session/lifetime.js';
import type { ReplaySession } from '../../session/replaySession.js';
import { isWithin, targetOf } from '../tree.js';
import { keepFromHost, listenFirst } from './host.js';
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
  return listenFirst(root, {
    keydown(event) {
      const { key } = event;
      const target = targetOf(event, root);
      const command = KEYS[key];
      const isTaken = target.matches(key === ' ' ? 'select,button' : 'select');
      if (!command || isShortcut(event) || isTaken || !isWithin(root, target)) return;
      event.preventDefault();
      command(session);
      keepFromHost(event, root, target);
    },
  });
}
