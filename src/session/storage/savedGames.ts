import { sameSeed, type Seed } from '../../engine/core/random.js';
import type { ReplayData } from '../../engine/replay/record.js';
import type { GameState } from '../../engine/store/store.js';
import { after, stopAll, type Stop } from '../lifetime.js';
import type { SourceHost } from '../source.js';
import { SAVE_EVERY_MS } from './backup.js';
import { continues, gamesIn, isSaveList, fingerprintOf, putInList } from './saveList.js';
import type { Entry, SavedGame, SaveList } from './saveList.js';
import { openStored, type Change, type Keys } from './storedValue.js';

/** A save costs what its replay is long, so each number in it adds this much to the wait. */
const WAIT_A_NUMBER_MS = 0.2;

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

/** What becomes of a game that is replaced by another. */
type Fate = 'kept' | 'aside' | 'gone';

/** One game in this tab, from being begun or loaded until it is replaced. */
interface Run {
  past: Set<string>;
  /** It was loaded part of the way through. */
  isContinued: boolean;
  hasMoved?: boolean;
  /** A person has had a part in it. A game of pilots alone is not saved. */
  isPersonal?: boolean;
  isUnsaved?: boolean;
  entry?: Entry;
  /** Puts its latest entry in the list. */
  write: Change<SaveList>;
}

/** Saves the games that are played in one location, and knows which saved game should come back. */
export function keepSavedGames(host: SourceHost, keys: Keys, given: SaveSettings) {
  const { store, settings, setNotice, dropNotice } = host;
  const hasPeople = () => host.humans().length > 0;
  const { page } = keys;
  /** The games in storage, once it has answered. */
  let games: SavedGame[] | undefined;
  /** The fingerprints of games that would not play, and of those that the visitor has skipped. */
  const unplayable = new Set<string>();
  const passed = new Set<string>();
  let hasOtherGame = false;
  let hasPlayed = false;
  let isOpen = false;
  let isFailing = false;
  let waitMs = SAVE_EVERY_MS;
  let stopTimer: Stop | undefined;
  /** The store is about to hold another game, and this one has had its last save. */
  let hasEnded = false;
  let run = beginRun(false);
  // A game that began before this location was opened is saved here.
  run.hasMoved = store.getState().frame.tick > 0;
  run.isUnsaved = run.hasMoved;

  const stored = openStored<SaveList>(keys, 'save', {
    isSound: isSaveList,
    onFailure(error) {
      isFailing = true;
      showState();
      given.report(error);
    },
    onSuccess() {
      isFailing = false;
      showState();
    },
  });

  const look: Change<SaveList> = (list) => {
    games = gamesIn(list);
    return list;
  };

  const isPlayable = ({ replay }: SavedGame) =>
    sameSeed(given.seed ?? replay.seed, replay.seed) && !unplayable.has(fingerprintOf(replay));
  const comesBack = (game: SavedGame) => !game.aside && isPlayable(game);
  const otherGames = () =>
    (games ?? []).filter((game) => isPlayable(game) && !run.past.has(fingerprintOf(game.replay)));

  function showState() {
    if (!isOpen) return;
    hasOtherGame = otherGames().length > 0;
    if (isFailing) setNotice('notSaved');
    else dropNotice('notSaved');
    given.onChange();
  }

  function beginRun(isContinued: boolean): Run {
    const begun: Run = {
      past: new Set(),
      isContinued,
      write(list) {
        const { entry, past } = begun;
        if (!entry) return list;
        const next = look(putInList(list, entry, comesBack));
        if (!entry.isGone) past.add(fingerprintOf(entry.game.replay));
        return next;
      },
    };
    return begun;
  }

  function save(fate: Fate = 'kept') {
    stopTimer?.();
    stopTimer = undefined;
    run.isPersonal ||= hasPeople();
    const { frame, phase, piloted } = store.getState();
    const isChosen = fate !== 'kept' && frame.tick > 0;
    if (!run.isPersonal || !(run.isUnsaved || isChosen)) return stored.flush();
    run.isUnsaved = false;
    const replay = store.getReplay();
    const resumed = given.resumed();
    const aside = fate === 'aside' || undefined;
    run.entry = {
      game: { replay, piloted, after: resumed && fingerprintOf(resumed), aside },
      isGone: fate === 'gone' || phase === 'over' || !frame.tick,
      past: run.past,
    };
    const numbers = replay.inputs.reduce((sum, { length }) => sum + length, 0);
    waitMs = SAVE_EVERY_MS + WAIT_A_NUMBER_MS * numbers;
    stored.update(run.write);
    if (isFailing) showState();
  }

  /** Whether nothing of a visitor's would be lost with this game: `autoStart` moves one by itself. */
  function isUntouched() {
    if (!run.hasMoved) return true;
    return !run.isContinued && store.getReplay().inputs.every((changes) => !changes.length);
  }

  function endRun(fate: Fate) {
    if (hasEnded) return;
    hasEnded = true;
    hasPlayed ||= !isUntouched();
    save(run.hasMoved && isUntouched() ? 'gone' : fate);
  }

  /** Lets `load` put another game in the store, which may be a saved one. */
  function replace(load: () => void, saved?: SavedGame, fate: Fate = 'kept') {
    endRun(fate);
    load();
    if (saved) run.past.add(fingerprintOf(saved.replay));
    showState();
  }

  function follow({ frame, phase }: GameState, before: GameState) {
    if (hasEnded) {
      hasEnded = false;
      run = beginRun(frame.tick > 0);
      return showState();
    }
    if (frame !== before.frame) {
      run.hasMoved = true;
      run.isUnsaved = true;
      run.isPersonal ||= hasPeople();
      stopTimer ??= after(waitMs, save);
    }
    if (phase !== before.phase && phase !== 'playing') save();
  }

  return {
    open(): Stop {
      isOpen = true;
      const stop = stopAll(
        // New game deletes the save of the game that it replaces. A drawing is kept, to be opened again.
        store.onLoad(() => endRun(settings().art.scoreless ? 'aside' : 'gone')),
        store.subscribe(follow),
        page.onStored((key) => key === stored.key && stored.update(look)),
        page.onLeave(() => save()),
        () => {
          isOpen = false;
          dropNotice('notSaved');
        },
        save,
      );
      stored.update(look);
      if (run.isUnsaved) save();
      showState();
      return stop;
    },
    replace,
    /** Saves games that were played elsewhere. */
    add(added: SavedGame[], onStored: () => void) {
      const put = (list: SaveList | undefined, game: SavedGame) =>
        putInList(list, { game, isGone: false, past: new Set() }, comesBack);
      games = undefined;
      stored.update((list) => look(added.reduce(put, list)), onStored);
    },
    hasOtherGame: () => hasOtherGame,
    isRead: () => !!games,
    /** Whether a saved game may take the place of the present one without being asked for. */
    hasRoom: () => !hasPlayed && isUntouched() && hasPeople(),
    /** The game that comes back by itself. Beside a `resume`, that is only what came after it. */
    due(): SavedGame | undefined {
      const resumed = given.resumed();
      const isLater = ({ after, replay }: SavedGame) =>
        !resumed || after === fingerprintOf(resumed) || continues(replay, resumed);
      return otherGames().find((game) => !game.aside && isLater(game));
    },
    /** The game that is offered. Taking one after another goes through them all. */
    offered(): SavedGame | undefined {
      const others = otherGames();
      if (others.every(({ replay }) => passed.has(fingerprintOf(replay)))) passed.clear();
      return others.find(({ replay }) => !passed.has(fingerprintOf(replay)));
    },
    /** Sets the present game aside for the one that the visitor has asked for. */
    turnTo(load: () => void, saved: SavedGame) {
      passed.add(fingerprintOf(store.getReplay()));
      replace(load, saved, 'aside');
      run.isUnsaved = true;
      save();
    },
    /** Leaves a game that would not play in the list, and no longer offers it. */
    skip({ replay }: SavedGame) {
      unplayable.add(fingerprintOf(replay));
      showState();
    },
  };
}

/** The saved games of one location. */
export type SavedGames = ReturnType<typeof keepSavedGames>;
