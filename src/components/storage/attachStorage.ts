import { stopAll, type Stop } from '../../browser/listen.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../session/settings.js';
import { autoSave } from './autoSave.js';
import { keepBestScore } from './bestScore.js';
import { continueGame } from './continueGame.js';
import { rulesKey } from './rulesKey.js';
import { openSlot } from './slot.js';

/** What each session was last attached with. Effects run again for many reasons besides a change. */
const attached = new WeakMap<Session, Pick<Settings, 'storageKey' | 'resume'>>();

/** Connects a mounted game to its `resume`, `storageKey`, `storage` and `autoSave` props. */
export function attachStorage(session: Session, resume: Settings['resume']): Stop {
  const { store, overlay } = session;
  const { settings } = session;
  const { storageKey } = settings();
  const before = attached.get(session);
  attached.set(session, { storageKey, resume });

  if (resume && resume !== before?.resume) {
    try {
      continueGame(store, resume);
      overlay.setState({ error: undefined });
    } catch (error) {
      session.fail(error);
    }
  }
  if (!storageKey) return stopAll();
  // Another key may be another visitor's.
  if (before?.storageKey && before.storageKey !== storageKey) {
    overlay.setState({ best: 0, newBest: false });
  }

  const prefix = `${storageKey}:${rulesKey(store.getState().frame)}`;
  const slot = (name: string) =>
    openSlot(
      `${prefix}:${name}`,
      () => settings().storage ?? localStorage,
      // Blocked storage is a visitor's choice, and no reason to write to the console.
      (error) => settings().onError && session.report(error),
    );
  return stopAll(
    keepBestScore(session, slot('best')),
    settings().autoSave ? autoSave(session, slot('save'), !resume) : stopAll(),
  );
}
