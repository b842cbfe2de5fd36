import type { StoreApi } from 'zustand/vanilla';
import type { StartOptions } from '../../engine/core/game.js';
import { resolveOptions } from '../../engine/core/start.js';
import type { Best } from '../best.js';
import { whenDownloaded } from '../download.js';
import type { Stop } from '../lifetime.js';
import type { Page } from '../core.js';
import type { SavedState, SourceHost } from '../source.js';
import { createBackup, type Backup } from './backup.js';
import { rulesKey, type Location } from './location.js';
import type { Saving } from './saving.js';

const downloadSaving = () => import('./saving.js');

/** The part of saving that every page carries. It downloads the rest for a `storageKey` or a `resume`. */
export function createLazySaving(host: SourceHost, best: StoreApi<Best>, onChange: () => void) {
  const { game, settings } = host;
  let page: Page | undefined;
  let saving: Saving | undefined;
  let backup: Backup | undefined;
  let stopBackup: Stop | undefined;
  let stopDownload: Stop | undefined;
  let isAwaited = false;
  let hasFailed = false;
  let storageCount = 1;

  function closeBackup() {
    if (page) void backup?.write(page);
    stopBackup?.();
    stopBackup = undefined;
  }

  function onOtherStorage() {
    storageCount++;
    onChange();
  }

  function onDownloaded({ createSaving }: Awaited<ReturnType<typeof downloadSaving>>): Stop {
    stopBackup?.();
    saving = createSaving(host, { best, backup, onChange, onOtherStorage });
    backup = undefined;
    onChange();
    return () => {};
  }

  // It is tried again, but `autoStart` does not wait for that.
  function onFailure(error: unknown) {
    hasFailed = true;
    onChange();
    // The backup loses nothing, so only a `resume` that cannot come is worth the console.
    if (settings().onError || settings().resume) host.report(error);
  }

  return {
    state: (): SavedState => saving?.state() ?? { isRestoring: isAwaited && !hasFailed },
    /** Where games by these rules are kept. A contest keeps its own, and boards that fit their room share one. */
    locationOf(rules: StartOptions): Location | undefined {
      const { storageKey, storage, contest, fit } = settings();
      if (!storageKey || contest) return undefined;
      const { columns, rows, ...sizeless } = resolveOptions(game, rules);
      const name = rulesKey(game, fit ? sizeless : { ...sizeless, columns, rows });
      return { storageKey, prefix: `${storageKey}:${name}`, storage: storage ? storageCount : 0 };
    },
    /** Follows the props, and the rules and the location that are in force. */
    update(rules: StartOptions, location: Location | undefined) {
      const { resume, autoSave } = settings();
      isAwaited = !!(resume || (location && autoSave));
      if (!page) return;
      if (!saving && (location || resume)) {
        stopDownload ??= whenDownloaded(downloadSaving, onDownloaded, onFailure);
      }
      if (saving) return saving.update(page, rules, location);
      backup ??= location && createBackup(host, best, location);
      stopBackup ??= backup?.open(page);
    },
    /** Saves the game on the board where it began. Call it before another takes its place. */
    leave() {
      saving?.leave();
      closeBackup();
      backup = undefined;
    },
    openOtherGame: () => saving?.openOtherGame(),
    open(opened: Page): Stop {
      page = opened;
      return () => {
        saving?.close();
        closeBackup();
        stopDownload?.();
        stopDownload = undefined;
        page = undefined;
      };
    },
  };
}
