import type { StoreApi } from 'zustand/vanilla';
import type { StartOptions } from '../../engine/core/game.js';
import { sameValue } from '../../engine/core/sameValue.js';
import type { ReplayLimits } from '../../engine/replay/limits.js';
import type { ReplayData } from '../../engine/replay/record.js';
import type { Resumed } from '../../engine/replay/resume.js';
import type { Best } from '../best.js';
import { whenDownloaded } from '../download.js';
import { after, stopAll, type Stop } from '../lifetime.js';
import type { Page } from '../core.js';
import { runInSlices } from '../slices.js';
import type { SavedState, SourceHost } from '../source.js';
import type { Backup } from './backup.js';
import { persistBestScore } from './bestScore.js';
import { importBackups } from './importBackups.js';
import type { Location } from './location.js';
import { followStorage } from './sameStorage.js';
import { persistGames, type SavedGames } from './savedGames.js';
import type { SavedGame } from './saveList.js';
import type { StorageScope } from './storedValue.js';

/** A visitor's own game comes back however long it is. */
const NO_TICK_LIMIT = { maxTicks: Number.MAX_SAFE_INTEGER };
/** A restore that takes longer than this shows a notice. */
const NOTICE_DELAY_MS = 300;

interface Options {
  best: StoreApi<Best>;
  /** What has saved the game while this code was being downloaded. */
  backup: Backup | undefined;
  onChange(this: void): void;
  /** The `storage` prop has turned out to be another visitor's. */
  onOtherStorage(this: void): void;
}

/** The best score and the saved games of the location in use. */
interface OpenLocation {
  scope: StorageScope;
  storage: ReturnType<typeof followStorage> | undefined;
  best: ReturnType<typeof persistBestScore>;
  saves: SavedGames | undefined;
  awaitsBackups: boolean;
  /** No saved game has come back yet, and one still may. */
  awaitsSave: boolean;
}

/** A game to bring back. */
interface RestoreRequest {
  replay: unknown;
  limits?: Partial<ReplayLimits>;
  /** Gets what puts the game in the store, at its last tick. */
  onReady(load: () => void): void;
  onRefused(error: unknown): void;
}

/** Connects a game to its `storageKey`, `storage`, `autoSave` and `resume` props. */
export function createSaving(
  host: SourceHost,
  { best, backup, onChange, onOtherStorage }: Options,
) {
  const { game, store, settings, setNotice, dropNotice } = host;
  let rules: StartOptions = {};
  let current: OpenLocation | undefined;
  let closeCurrent: Stop | undefined;
  let stopRestore: Stop | undefined;
  let isOpen = false;
  let isRestoring = false;
  /** The `resume` prop, whether it has yet to be loaded, and the game that it gave. */
  let resume: { given: unknown; isDue: boolean; replay?: ReplayData } | undefined;

  // Blocked storage is a visitor's choice, and no reason to write to the console.
  const report = (error: unknown) => settings().onError && host.report(error);

  function openSaves(scope: StorageScope) {
    if (!settings().autoSave) return;
    const resumed = () => resume?.replay;
    return persistGames(host, scope, { seed: rules.seed, resumed, report, onChange });
  }

  function openLocation(page: Page, { storageKey, prefix }: Location): OpenLocation {
    const given = backup?.storage ?? settings().storage;
    const probeKeys = { mark: `${storageKey}:id`, data: [`${prefix}:best`, `${prefix}:save`] };
    const storage = given ? followStorage(given, probeKeys, onOtherStorage) : undefined;
    const scope = { prefix, page, storage: () => storage?.current() };
    const kept = { best: persistBestScore(best, store, scope, report), saves: openSaves(scope) };
    const opened = { scope, storage, ...kept, awaitsBackups: true, awaitsSave: true };
    importBackups(scope, backup?.id, kept, () => {
      opened.awaitsBackups = false;
      onChange();
    });
    backup = undefined;
    return opened;
  }

  function cancelRestore() {
    stopRestore?.();
    stopRestore = undefined;
    dropNotice('waiting');
  }

  /** Puts a game in the store, paused. A site that takes it to be running hears of the pause. */
  function load({ frame, recording }: Resumed) {
    const wasRunning = store.getState().phase === 'playing' || settings().paused === false;
    store.load(frame, recording);
    if (wasRunning && store.getState().phase === 'paused') {
      host.notify(settings().onPausedChange, true);
    }
  }

  /** Brings back one game at a time, without holding up the page. Only this needs the replay parser. */
  function restore({ replay, limits = {}, onReady, onRefused }: RestoreRequest) {
    const required = { rules, isFitted: !!settings().fit };
    const thenNext =
      <Result>(hear: (result: Result) => void) =>
      (result: Result) => {
        hear(result);
        cancelRestore();
        onChange();
      };
    cancelRestore();
    isRestoring = true;
    stopRestore = stopAll(
      after(NOTICE_DELAY_MS, () => setNotice('waiting')),
      whenDownloaded(
        () => import('./resumeGame.js'),
        ({ resumeGame }) =>
          runInSlices(
            resumeGame(replay, game, required, limits),
            thenNext((resumed: Resumed) => onReady(() => load(resumed))),
            thenNext(onRefused),
          ),
        (error) => {
          // It is tried again, but `autoStart` does not wait for that.
          isRestoring = false;
          onChange();
          host.report(error);
        },
      ),
    );
  }

  function restoreResume(wanted: NonNullable<typeof resume>) {
    restore({
      replay: wanted.given,
      onReady(load) {
        wanted.isDue = false;
        if (current?.saves) current.saves.replace(load);
        else load();
        wanted.replay = store.getReplay();
        if (current) current.awaitsSave = true;
      },
      onRefused(error) {
        wanted.isDue = false;
        if (current) current.awaitsSave = false;
        host.fail(error);
      },
    });
  }

  function restoreSaved(saves: SavedGames, saved: SavedGame, onReady: RestoreRequest['onReady']) {
    restore({
      replay: { piloted: saved.piloted, ...saved.replay },
      limits: NO_TICK_LIMIT,
      onReady,
      onRefused(error) {
        saves.markUnplayable(saved);
        report(error);
      },
    });
  }

  /** Brings back what is due: first the site's `resume`, and then what the visitor has saved since. */
  function restoreNext() {
    if (stopRestore) return;
    if (resume?.isDue) return restoreResume(resume);
    isRestoring = false;
    const kept = current;
    const saves = kept?.saves;
    if (!kept?.awaitsSave || kept.awaitsBackups || !saves?.isRead()) return;
    const saved = saves.mayReplace() ? saves.nextToRestore() : undefined;
    if (!saved) return void (kept.awaitsSave = false);
    restoreSaved(saves, saved, (load) => {
      kept.awaitsSave = false;
      if (saves.mayReplace()) saves.replace(load, saved);
    });
  }

  function close() {
    isOpen = false;
    cancelRestore();
    closeCurrent?.();
    closeCurrent = undefined;
  }

  return {
    state: (): SavedState => ({
      isRestoring,
      hasOtherGame: isOpen && current?.saves?.hasOtherGame(),
    }),
    update(page: Page, inForce: StartOptions, location: Location | undefined) {
      const { storage, autoSave, resume: given } = settings();
      rules = inForce;
      if (!sameValue(given, resume?.given)) {
        cancelRestore();
        resume = given ? { given, isDue: true } : undefined;
      }
      if (current && !current.saves !== !autoSave) {
        close();
        Object.assign(current, { saves: openSaves(current.scope), awaitsSave: true });
      }
      isOpen = true;
      current ??= location && openLocation(page, location);
      if (storage) current?.storage?.update(storage);
      closeCurrent ??=
        current && stopAll(current.storage?.open(), current.best.open(), current.saves?.open());
      restoreNext();
    },
    close,
    leave() {
      close();
      current = undefined;
      if (resume) resume.replay = undefined;
    },
    /** Sets this game aside, and brings back another that is saved. */
    openOtherGame() {
      const saves = current?.saves;
      const saved = saves?.nextToOffer();
      if (!saves || !saved) return;
      restoreSaved(saves, saved, (load) => saves.switchTo(load, saved));
      onChange();
    },
  };
}

/** What saves and restores one session's games. */
export type Saving = ReturnType<typeof createSaving>;
