import type { Backups } from './backup.js';
import type { persistBestScore } from './bestScore.js';
import type { SavedGames } from './savedGames.js';
import { isSavedGame } from './saveList.js';
import { openStored, type StorageScope } from './storedValue.js';

interface Targets {
  best: ReturnType<typeof persistBestScore>;
  saves: SavedGames | undefined;
}

const isBackup = (tab: Partial<Backups['tabs'][string]> | null) =>
  Number.isFinite(tab?.best) && Array.isArray(tab?.games) && tab.games.every(isSavedGame);

/**
 * Moves what `backup.ts` has written to the best score and the saved games, and only then removes
 * it. The game that this tab has backed up is still on the board, and is saved from there.
 */
export function importBackups(
  scope: StorageScope,
  ownId: string | undefined,
  { best, saves }: Targets,
  onDone: () => void,
) {
  const stored = openStored<Backups>(scope, 'backup', {
    isValid: ({ tabs }) => !!tabs && Object.values(tabs).every(isBackup),
    onFailure: onDone,
  });
  let found: Backups['tabs'] = {};

  function remove(backups: Backups | undefined) {
    const others = Object.entries(backups?.tabs ?? {}).filter(([id]) => !(id in found));
    return others.length ? { tabs: Object.fromEntries(others) } : undefined;
  }

  function move() {
    const tabs = Object.entries(found);
    if (!tabs.length) return onDone();
    const games = tabs.flatMap(([id, tab]) =>
      tab.games.filter(({ aside }) => aside || id !== ownId),
    );
    // The best score and the games. Nothing waits for either write: storage may be full.
    let writesLeft = 2;
    const onStored = () => --writesLeft || stored.update(remove);
    best.add(Math.max(...tabs.map(([, tab]) => tab.best)), onStored);
    if (saves) saves.add(games, onStored);
    else if (!games.length) onStored();
    onDone();
  }

  stored.update((backups) => {
    found = backups?.tabs ?? {};
    return backups;
  }, move);
}
