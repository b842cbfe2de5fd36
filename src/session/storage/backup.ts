import type { StoreApi } from 'zustand/vanilla';
import type { Best } from '../best.js';
import { createTimer, stopAll, type Stop } from '../lifetime.js';
import type { Page } from '../core.js';
import type { SourceHost } from '../source.js';
import { STORAGE_VERSION, type Location } from './location.js';
import type { SavedGame } from './saveList.js';

/** A phone may kill a tab without any event, so a game in play is saved this often. */
export const SAVE_EVERY_MS = 3000;

/** What is stored under `<prefix>:backup`: what each tab has played without the code for saving. */
export interface Backups {
  tabs: Record<string, { best: number; games: SavedGame[] }>;
}

/**
 * Stands in for `saving.ts` while that is being downloaded, or cannot be. It writes the best score
 * and the game under a key of their own, from which `saving.ts` takes them on this or a later visit.
 */
export function createBackup(host: SourceHost, best: StoreApi<Best>, { prefix }: Location) {
  const { store, settings } = host;
  const { storage } = settings();
  const id = Math.random().toString(36).slice(2);
  const key = `${prefix}:backup`;
  /** Drawings that New game has replaced. Unlike a game with a score, they are kept. */
  const aside: SavedGame[] = [];
  let isUnsaved = false;

  function unfinished(): SavedGame[] {
    const { frame, phase, piloted } = store.getState();
    const isKept = settings().autoSave && frame.tick && phase !== 'over' && host.humans().length;
    return isKept ? [{ replay: store.getReplay(), piloted }] : [];
  }

  async function write(page: Page) {
    if (!isUnsaved) return;
    isUnsaved = false;
    const own = { best: best.getState().score, games: [...aside, ...unfinished()] };
    try {
      const target = storage || page.storage();
      const answer = target.getItem(key);
      // A sync storage is not awaited, since a closing tab would never get to the write.
      const text = answer instanceof Object ? await answer : answer;
      const tabs = { ...JSON.parse(text || '{}').tabs, [id]: own };
      await target.setItem(key, JSON.stringify({ version: STORAGE_VERSION, tabs }));
    } catch {
      isUnsaved = true;
    }
  }

  function open(page: Page): Stop {
    const save = () => void write(page);
    const timer = createTimer(save);
    return stopAll(
      store.onLoad(() => {
        if (!settings().art.scoreless) return;
        aside.push(...unfinished().map((game) => ({ ...game, aside: true })));
      }),
      store.onTick(({ status }) => status.outcome && save()),
      store.subscribe(({ frame, phase }, before) => {
        if (!frame.tick && !before.frame.tick) return;
        isUnsaved = true;
        if (phase === 'paused' && before.phase !== phase) save();
        timer.set(SAVE_EVERY_MS);
      }),
      page.onLeave(save),
      timer.clear,
    );
  }

  return { id, storage, write, open };
}

/** One tab's backup in one location. */
export type Backup = ReturnType<typeof createBackup>;
