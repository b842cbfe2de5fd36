import { sameSeed, type Seed } from '../../engine/core/random.js';
import type { ReplayData } from '../../engine/replay/record.js';
import type { GameState } from '../../engine/store/store.js';
import { createTimer, stopAll, type Stop } from '../lifetime.js';
import type { SourceHost } from '../source.js';
import { SAVE_EVERY_MS } from './backup.js';
import { continues, gamesIn, isSaveList, fingerprintOf, putInList } from './saveList.js';
import type { SaveUpdate, SavedGame, SaveList } from './saveList.js';
import { openStored, type Change, type StorageScope } from './storedValue.js';

/** Longer games take longer to save, so the wait between two saves grows with the recorded inputs. */
const DELAY_PER_INPUT_MS = 0.2;

/** What saving needs to know of its session. */
export interface SaveSettings {
  /** The `seed` prop. A game of another seed stays where it is. */
  seed: Seed | undefined;
  /** The game that the `resume` prop gave. */
  resumed(): ReplayData | undefined;
  report(error: Error): void;
  /** Storage has answered, or the games on offer have changed. */
  onChange(): void;
}

/** What a save does with the game. One that is set aside comes back only when asked for. */
type SaveMode = 'keep' | 'setAside' | 'delete';

/** One game in this tab, from being begun or loaded until it is replaced. */
interface TrackedGame {
  earlierStates: Set<string>;
  /** It was loaded part of the way through. */
  isContinued: boolean;
  hasMoved?: boolean;
  /** A person has had a part in it. A game of pilots alone is not saved. */
  hasPerson?: boolean;
  isUnsaved?: boolean;
  update?: SaveUpdate;
  /** Puts its latest update in the list. */
  write: Change<SaveList>;
}

/** Saves the games that are played in one location, and knows which saved game should come back. */
export function persistGames(host: SourceHost, scope: StorageScope, given: SaveSettings) {
  const { store, settings, setNotice, dropNotice } = host;
  const hasPeople = () => host.humans().length > 0;
  const { page } = scope;
  /** The games in storage, once it has answered. */
  let games: SavedGame[] | undefined;
  /** The fingerprints of games that would not play, and of those that the visitor has switched away from. */
  const unplayable = new Set<string>();
  const alreadyOffered = new Set<string>();
  let hasOtherGame = false;
  let hasPlayed = false;
  let isOpen = false;
  let isFailing = false;
  let waitMs = SAVE_EVERY_MS;
  const timer = createTimer(save);
  /** The store is about to hold another game, and this one has had its last save. */
  let isBeingReplaced = false;
  let current = track(false);
  // A game that began before this location was opened is saved here.
  current.hasMoved = store.getState().frame.tick > 0;
  current.isUnsaved = current.hasMoved;

  const stored = openStored<SaveList>(scope, 'save', {
    isValid: isSaveList,
    onFailure(error) {
      isFailing = true;
      publish();
      given.report(error);
    },
    onSuccess() {
      isFailing = false;
      publish();
    },
  });

  const remember: Change<SaveList> = (list) => {
    games = gamesIn(list);
    return list;
  };

  const isPlayable = ({ replay }: SavedGame) =>
    sameSeed(given.seed ?? replay.seed, replay.seed) && !unplayable.has(fingerprintOf(replay));
  const restoresItself = (game: SavedGame) => !game.aside && isPlayable(game);
  const otherGames = () =>
    (games ?? []).filter(
      (game) => isPlayable(game) && !current.earlierStates.has(fingerprintOf(game.replay)),
    );

  function publish() {
    if (!isOpen) return;
    hasOtherGame = otherGames().length > 0;
    if (isFailing) setNotice('notSaved');
    else dropNotice('notSaved');
    given.onChange();
  }

  function track(isContinued: boolean): TrackedGame {
    const tracked: TrackedGame = {
      earlierStates: new Set(),
      isContinued,
      write(list) {
        const { update, earlierStates } = tracked;
        if (!update) return list;
        const next = remember(putInList(list, update, restoresItself));
        if (!update.isDeleted) earlierStates.add(fingerprintOf(update.game.replay));
        return next;
      },
    };
    return tracked;
  }

  function save(mode: SaveMode = 'keep') {
    timer.clear();
    current.hasPerson ||= hasPeople();
    const { frame, phase, piloted } = store.getState();
    const isForced = mode !== 'keep' && frame.tick > 0;
    if (!current.hasPerson || !(current.isUnsaved || isForced)) return stored.flush();
    current.isUnsaved = false;
    const replay = store.getReplay();
    const resumed = given.resumed();
    const aside = mode === 'setAside' || undefined;
    current.update = {
      game: { replay, piloted, after: resumed && fingerprintOf(resumed), aside },
      isDeleted: mode === 'delete' || phase === 'over' || !frame.tick,
      earlierStates: current.earlierStates,
    };
    const numbers = replay.inputs.reduce((sum, { length }) => sum + length, 0);
    waitMs = SAVE_EVERY_MS + DELAY_PER_INPUT_MS * numbers;
    stored.update(current.write);
    if (isFailing) publish();
  }

  /** Whether the game holds no input of the visitor's. It may have ticks all the same, from `autoStart`. */
  function isUntouched() {
    if (!current.hasMoved) return true;
    return !current.isContinued && store.getReplay().inputs.every((changes) => !changes.length);
  }

  function finish(mode: SaveMode) {
    if (isBeingReplaced) return;
    isBeingReplaced = true;
    hasPlayed ||= !isUntouched();
    save(current.hasMoved && isUntouched() ? 'delete' : mode);
  }

  /** Lets `load` put another game in the store, which may be a saved one. */
  function replace(load: () => void, saved?: SavedGame, mode: SaveMode = 'keep') {
    finish(mode);
    load();
    if (saved) current.earlierStates.add(fingerprintOf(saved.replay));
    publish();
  }

  function follow({ frame, phase }: GameState, before: GameState) {
    if (isBeingReplaced) {
      isBeingReplaced = false;
      current = track(frame.tick > 0);
      return publish();
    }
    if (frame !== before.frame) {
      current.hasMoved = true;
      current.isUnsaved = true;
      current.hasPerson ||= hasPeople();
      timer.set(waitMs);
    }
    if (phase !== before.phase && phase !== 'playing') save();
  }

  return {
    open(): Stop {
      isOpen = true;
      const stop = stopAll(
        // New game deletes the save of the game that it replaces. A drawing is kept, to be opened again.
        store.onLoad(() => finish(settings().art.scoreless ? 'setAside' : 'delete')),
        store.subscribe(follow),
        page.onStored((key) => key === stored.key && stored.update(remember)),
        page.onLeave(() => save()),
        () => {
          isOpen = false;
          dropNotice('notSaved');
        },
        save,
      );
      stored.update(remember);
      if (current.isUnsaved) save();
      publish();
      return stop;
    },
    replace,
    /** Saves the games of a backup. */
    add(added: SavedGame[], onStored: () => void) {
      const put = (list: SaveList | undefined, game: SavedGame) =>
        putInList(list, { game, isDeleted: false, earlierStates: new Set() }, restoresItself);
      games = undefined;
      stored.update((list) => remember(added.reduce(put, list)), onStored);
    },
    hasOtherGame: () => hasOtherGame,
    isRead: () => !!games,
    /** Whether a saved game may take the place of the present one without being asked for. */
    mayReplace: () => !hasPlayed && isUntouched() && hasPeople(),
    /** The game that comes back by itself. Beside a `resume`, that is only what came after it. */
    nextToRestore(): SavedGame | undefined {
      const resumed = given.resumed();
      const isLater = ({ after, replay }: SavedGame) =>
        !resumed || after === fingerprintOf(resumed) || continues(replay, resumed);
      return otherGames().find((game) => !game.aside && isLater(game));
    },
    /** The game that is offered. Taking one after another goes through them all. */
    nextToOffer(): SavedGame | undefined {
      const others = otherGames();
      const isNew = ({ replay }: SavedGame) => !alreadyOffered.has(fingerprintOf(replay));
      if (!others.some(isNew)) alreadyOffered.clear();
      return others.find(isNew);
    },
    /** Sets the present game aside for the one that the visitor has asked for. */
    switchTo(load: () => void, saved: SavedGame) {
      alreadyOffered.add(fingerprintOf(store.getReplay()));
      replace(load, saved, 'setAside');
      current.isUnsaved = true;
      save();
    },
    /** Leaves a game that would not play in the list, and no longer offers it. */
    markUnplayable({ replay }: SavedGame) {
      unplayable.add(fingerprintOf(replay));
      publish();
    },
  };
}

/** The saved games of one location. */
export type SavedGames = ReturnType<typeof persistGames>;
