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
import { keepBestScore } from './bestScore.js';
import { importBackups } from './importBackups.js';
import type { Location } from './location.js';
import { followStorage } from './sameStorage.js';
import { keepSavedGames, type SavedGames } from './savedGames.js';
import type { SavedGame } from './saveList.js';
import type { Keys } from './storedValue.js';

/** A visitor's own game comes back however long it is. */
const OWN_GAME = { maxTicks: Number.MAX_SAFE_INTEGER };
/** A wait shorter than this is not worth a word. */
const QUIET_MS = 300;

interface Owner {
  best: StoreApi<Best>;
  /** What has stood in for this code in the present location. */
  backup: Backup | undefined;
  onChange(this: void): void;
  /** The `storage` prop has turned out to be another visitor's. */
  onOtherStorage(this: void): void;
}

/** What is kept in the present location. */
interface Here {
  keys: Keys;
  storage: ReturnType<typeof followStorage> | undefined;
  best: ReturnType<typeof keepBestScore>;
  saves: SavedGames | undefined;
  awaitsBackups: boolean;
  /** No saved game has come back yet, and one still may. */
  awaitsSave: boolean;
}

/** A game to bring back. */
interface Job {
  replay: unknown;
  limits?: Partial<ReplayLimits>;
  /** Gets what puts the game in the store, at its last tick. */
  onReady(load: () => void): void;
  onRefused(error: unknown): void;
}

/** Connects a game to its `storageKey`, `storage`, `autoSave` and `resume` props. */
export function createSaving(host: SourceHost, { best, backup, onChange, onOtherStorage }: Owner) {
  const { game, store, settings, setNotice, dropNotice } = host;
  let rules: StartOptions = {};
  let here: Here | undefined;
  let closeHere: Stop | undefined;
  let stopJob: Stop | undefined;
  let isOpen = false;
  let isRestoring = false;
  /** The `resume` prop, and the game that it gave. */
  let resume: { given: unknown; isDue: boolean; replay?: ReplayData } | undefined;

  // Blocked storage is a visitor's choice, and no reason to write to the console.
  const report = (error: unknown) => settings().onError && host.report(error);

  function keepSaves(keys: Keys) {
    if (!settings().autoSave) return;
    const resumed = () => resume?.replay;
    return keepSavedGames(host, keys, { seed: rules.seed, resumed, report, onChange });
  }

  function enter(page: Page, { storageKey, prefix }: Location): Here {
    const given = backup?.storage ?? settings().storage;
    const signs = { mark: `${storageKey}:id`, data: [`${prefix}:best`, `${prefix}:save`] };
    const storage = given ? followStorage(given, signs, onOtherStorage) : undefined;
    const keys = { prefix, page, storage: () => storage?.current() };
    const kept = { best: keepBestScore(best, store, keys, report), saves: keepSaves(keys) };
    const entered = { keys, storage, ...kept, awaitsBackups: true, awaitsSave: true };
    importBackups(keys, backup?.id, kept, () => {
      entered.awaitsBackups = false;
      onChange();
    });
    backup = undefined;
    return entered;
  }

  function cancelJob() {
    stopJob?.();
    stopJob = undefined;
    dropNotice('waiting');
  }

  /** Puts a game in the store, paused, also where a site has said that it is not. */
  function load({ frame, recording }: Resumed) {
    const wasRunning = store.getState().phase === 'playing' || settings().paused === false;
    store.load(frame, recording);
    if (wasRunning && store.getState().phase === 'paused') {
      host.notify(settings().onPausedChange, true);
    }
  }

  /** Brings back one game at a time, without holding up the page. Only this needs the replay parser. */
  function restore({ replay, limits = {}, onReady, onRefused }: Job) {
    const terms = { rules, isFitted: !!settings().fit };
    const thenNext =
      <Result>(hear: (result: Result) => void) =>
      (result: Result) => {
        hear(result);
        cancelJob();
        onChange();
      };
    cancelJob();
    isRestoring = true;
    stopJob = stopAll(
      after(QUIET_MS, () => setNotice('waiting')),
      whenDownloaded(
        () => import('./replayAgain.js'),
        ({ replayAgain }) =>
          runInSlices(
            replayAgain(replay, game, terms, limits),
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
        if (here?.saves) here.saves.replace(load);
        else load();
        wanted.replay = store.getReplay();
        if (here) here.awaitsSave = true;
      },
      onRefused(error) {
        wanted.isDue = false;
        if (here) here.awaitsSave = false;
        host.fail(error);
      },
    });
  }

  function restoreSaved(saves: SavedGames, saved: SavedGame, onReady: Job['onReady']) {
    restore({
      replay: { piloted: saved.piloted, ...saved.replay },
      limits: OWN_GAME,
      onReady,
      onRefused(error) {
        saves.skip(saved);
        report(error);
      },
    });
  }

  /** Brings back what is due: first the site's `resume`, and then what the visitor has saved since. */
  function restoreNext() {
    if (stopJob) return;
    if (resume?.isDue) return restoreResume(resume);
    isRestoring = false;
    const kept = here;
    const saves = kept?.saves;
    if (!kept?.awaitsSave || kept.awaitsBackups || !saves?.isRead()) return;
    const saved = saves.hasRoom() ? saves.due() : undefined;
    if (!saved) return void (kept.awaitsSave = false);
    restoreSaved(saves, saved, (load) => {
      kept.awaitsSave = false;
      if (saves.hasRoom()) saves.replace(load, saved);
    });
  }

  function close() {
    isOpen = false;
    cancelJob();
    closeHere?.();
    closeHere = undefined;
  }

  return {
    state: (): SavedState => ({ isRestoring, hasOtherGame: isOpen && here?.saves?.hasOtherGame() }),
    update(page: Page, inForce: StartOptions, location: Location | undefined) {
      const { storage, autoSave, resume: given } = settings();
      rules = inForce;
      if (!sameValue(given, resume?.given)) {
        cancelJob();
        resume = given ? { given, isDue: true } : undefined;
      }
      if (here && !here.saves !== !autoSave) {
        close();
        Object.assign(here, { saves: keepSaves(here.keys), awaitsSave: true });
      }
      isOpen = true;
      here ??= location && enter(page, location);
      if (storage) here?.storage?.update(storage);
      closeHere ??= here && stopAll(here.storage?.open(), here.best.open(), here.saves?.open());
      restoreNext();
    },
    close,
    leave() {
      close();
      here = undefined;
      if (resume) resume.replay = undefined;
    },
    /** Sets this game aside, and brings back another that is saved. */
    openOtherGame() {
      const saves = here?.saves;
      const saved = saves?.offered();
      if (!saves || !saved) return;
      restoreSaved(saves, saved, (load) => saves.turnTo(load, saved));
      onChange();
    },
  };
}

/** A session's link to storage. */
export type Saving = ReturnType<typeof createSaving>;
