import { whenDownloaded } from '../download.js';
import type { Flow } from '../flow.js';
import { keepUp, stopAll, type Stop } from '../lifetime.js';
import type { Page, SessionCore } from '../session.js';
import { keepBestScore } from './bestScore.js';
import { rulesKey } from './rulesKey.js';
import { openSlot } from './slot.js';

const download = () => import('./autoSave.js');

/** Connects a game to its `resume`, `storageKey`, `storage` and `autoSave` props. */
export function keepStored(core: SessionCore, flow: Flow, page: Page): Stop {
  const { store, screen, settings, show, report } = core;
  const slot = (name: string) =>
    openSlot(
      `${settings().storageKey}:${rulesKey(store.getState().frame)}:${name}`,
      () => settings().storage ?? page.storage(),
      // Blocked storage is a visitor's choice, and no reason to write to the console.
      (error) => settings().onError && report(error),
    );

  return stopAll(
    keepUp(
      screen,
      ({ settings }) => settings.resume,
      (resume) =>
        resume ? whenDownloaded(download, (code) => code.resume(core, resume), report) : undefined,
    ),
    keepUp(
      screen,
      ({ settings: { storageKey, autoSave }, options }) => ({ storageKey, autoSave, options }),
      ({ storageKey, autoSave }) => {
        show({ best: 0, newBest: undefined });
        if (!storageKey) return;
        const saves = slot('save');
        return stopAll(
          keepBestScore(core, slot('best'), page),
          autoSave
            ? whenDownloaded(download, (code) => code.autoSave(core, flow, saves, page), report)
            : undefined,
        );
      },
    ),
  );
}
