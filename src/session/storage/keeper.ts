import type { StartOptions } from '../../engine/core/game.js';
import { sameValue } from '../../engine/core/sameValue.js';
import { resolveOptions } from '../../engine/core/start.js';
import type { ReplayData } from '../../engine/replay/record.js';
import { stopAll, type Stop } from '../lifetime.js';
import type { Page, SessionCore } from '../session.js';
import { keepBestScore } from './bestScore.js';
import { rulesKey, type Place } from './place.js';
import { createRestorer } from './restorer.js';
import { followStorage } from './sameStorage.js';
import { keepSavedGames, type SavedGames } from './savedGames.js';
import type { SavedGame } from './shelf.js';

/** A visitor's own game comes back however long it is. */
const OWN_GAME = { maxTicks: Number.MAX_SAFE_INTEGER };

/** What a keeper needs of its session. */
interface Owner {
  /** The rules in force, before the board is fitted to its room. */
  rules(): StartOptions;
  /** Returns to the ready screen with a new game, as for a new visitor. */
  startOver(): void;
  autoStart(): void;
}

/** A session's time in one place. */
interface Stay {
  place: Place;
  storage: ReturnType<typeof followStorage> | undefined;
  best: ReturnType<typeof keepBestScore>;
  saves: SavedGames | undefined;
  /** No saved game has come back yet, and one still may. */
  awaitsSave: boolean;
}

/**
 * Connects a game to its `storageKey`, `storage`, `autoSave` and `resume` props. A game belongs to
 * the place where it began: when the place changes, the game is saved there, and another begins.
 */
export function createKeeper(core: SessionCore, owner: Owner) {
  const { game, store, show, settings } = core;
  const restorer = createRestorer(core, restoreNext, owner.autoStart);
  let page: Page | undefined;
  let isOpen = false;
  let stay: Stay | undefined;
  let closeStay: Stop | undefined;
  /** The `resume` prop, and the game that it gave. */
  let resume: { source: unknown; isDue: boolean; replay?: ReplayData } | undefined;
  let options = resolveOptions(game, owner.rules());

  const terms = () => ({ rules: owner.rules(), isFitted: !!settings().fit });

  /** Boards that fit their room share a place, whatever their size. */
  function prefixOf(storageKey: string) {
    const { columns, rows, ...sizeless } = options;
    return `${storageKey}:${rulesKey(game, settings().fit ? sizeless : { ...sizeless, columns, rows })}`;
  }

  // Blocked storage is a visitor's choice, and no reason to write to the console.
  const report = (error: unknown) => settings().onError && core.report(error);

  function keepSaves(place: Place) {
    if (!settings().autoSave) return;
    return keepSavedGames(core, place, {
      seed: owner.rules().seed,
      resumed: () => resume?.replay,
      report,
      onRead: restoreNext,
    });
  }

  function enter(storageKey: string, page: Page): Stay {
    const prefix = prefixOf(storageKey);
    const given = settings().storage;
    const signs = { mark: `${storageKey}:id`, data: [`${prefix}:best`, `${prefix}:save`] };
    const storage = given ? followStorage(given, signs, onOtherStorage) : undefined;
    const place = { prefix, page, storage: () => storage?.current() };
    show({ best: 0, newBest: undefined });
    const best = keepBestScore(core, place, report);
    return { place, storage, best, saves: keepSaves(place), awaitsSave: true };
  }

  function close() {
    restorer.cancel();
    closeStay?.();
    closeStay = undefined;
  }

  function leave() {
    close();
    if (stay) show({ best: 0, newBest: undefined });
    stay = undefined;
    if (resume) resume.replay = undefined;
  }

  function moveOut() {
    leave();
    owner.startOver();
  }

  function onOtherStorage() {
    moveOut();
    update();
    owner.autoStart();
  }

  function restoreResume(wanted: NonNullable<typeof resume>) {
    restorer.begin({
      source: wanted.source,
      terms: terms(),
      onReady(resumed) {
        wanted.isDue = false;
        const load = () => restorer.load(resumed);
        if (stay?.saves) stay.saves.replace(load);
        else load();
        wanted.replay = store.getReplay();
        if (stay) stay.awaitsSave = true;
      },
      onRefused(error) {
        wanted.isDue = false;
        if (stay) stay.awaitsSave = false;
        core.fail(error);
      },
    });
  }

  function restoreSaved(saves: SavedGames, saved: SavedGame, onReady: (load: () => void) => void) {
    restorer.begin({
      source: { piloted: saved.piloted, ...saved.replay },
      terms: terms(),
      limits: OWN_GAME,
      onReady: (resumed) => onReady(() => restorer.load(resumed)),
      onRefused(error) {
        saves.skip(saved);
        report(error);
      },
    });
  }

  /** Brings back what is due: first the site's `resume`, and then what the visitor has saved since. */
  function restoreNext() {
    if (!isOpen || restorer.isBusy()) return;
    if (resume?.isDue) return restoreResume(resume);
    const here = stay;
    const saves = here?.awaitsSave ? here.saves : undefined;
    if (here && saves?.isRead()) {
      const saved = saves.hasRoom() ? saves.due() : undefined;
      if (saved) {
        return restoreSaved(saves, saved, (load) => {
          here.awaitsSave = false;
          if (saves.hasRoom()) saves.replace(load, saved);
        });
      }
      here.awaitsSave = false;
    }
    restorer.rest();
  }

  /** Follows the props. */
  function update() {
    const { storageKey, storage, autoSave, resume: source } = settings();
    if (!sameValue(source, resume?.source)) {
      restorer.cancel();
      resume = source ? { source, isDue: true } : undefined;
    }
    const prefix = storageKey && prefixOf(storageKey);
    if (stay && (stay.place.prefix !== prefix || !stay.storage !== !storage)) moveOut();
    if (stay && !stay.saves !== !autoSave) {
      close();
      stay = { ...stay, saves: keepSaves(stay.place), awaitsSave: true };
    }
    if (storage) stay?.storage?.update(storage);
    if (!isOpen || !page) return;
    if (storageKey) stay ??= enter(storageKey, page);
    closeStay ??= stay && stopAll(stay.storage?.open(), stay.best.open(), stay.saves?.open());
    restoreNext();
  }

  return {
    update,
    /** Call it when the rules have changed, while the game of the old ones is still in the store. */
    leaveRules() {
      leave();
      const before = options;
      options = resolveOptions(game, owner.rules());
      if (!sameValue(options, before)) show({ best: 0, newBest: undefined });
    },
    open(opened: Page): Stop {
      page = opened;
      isOpen = true;
      update();
      return () => {
        isOpen = false;
        close();
      };
    },
    /** Sets this game aside, and brings back another that is saved. */
    openOtherGame(this: void) {
      const saves = stay?.saves;
      const saved = saves?.offered();
      if (saves && saved) restoreSaved(saves, saved, (load) => saves.turnTo(load, saved));
    },
  };
}
