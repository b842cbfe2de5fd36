import { sameSeed, type Seed } from '../../engine/core/random.js';
import type { ReplayData } from '../../engine/replay/record.js';
import type { GameState } from '../../engine/store/store.js';
import { after, stopAll, type Stop } from '../lifetime.js';
import type { SessionCore } from '../session.js';
import type { Place } from './place.js';
import { continues, gamesOn, isShelf, printOf, shelve } from './shelf.js';
import type { Entry, SavedGame, Shelf } from './shelf.js';
import { openSlot, type Change } from './slot.js';

/** A phone may end a tab without a word, so a game in play is saved this often. */
const SAVE_EVERY_MS = 3000;
/** A save costs what its replay is long, so each number in it adds this much to the wait. */
const WAIT_A_NUMBER_MS = 0.2;

/** What saving needs to know of its session. */
export interface SaveSettings {
  /** The `seed` prop. A game of another seed stays where it is. */
  seed: Seed | undefined;
  /** The game that the `resume` prop gave. */
  resumed(): ReplayData | undefined;
  report(error: Error): void;
  /** Storage has answered, so a game may be due to come back. */
  onRead(): void;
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
  /** Puts its latest entry on the shelf. */
  write: Change<Shelf>;
}

/** Saves the games that are played in one place, and knows which saved game should come back. */
export function keepSavedGames(core: SessionCore, place: Place, given: SaveSettings) {
  const { store, show, settings, setNotice, dropNotice } = core;
  const hasPeople = () => core.humans().length > 0;
  const { page, storage } = place;
  /** The games in storage, once it has answered. */
  let games: SavedGame[] | undefined;
  /** The prints of games that would not play, and of those that the visitor has leafed past. */
  const unplayable = new Set<string>();
  const passed = new Set<string>();
  let hasPlayed = false;
  let isOpen = false;
  let isFailing = false;
  let waitMs = SAVE_EVERY_MS;
  let stopTimer: Stop | undefined;
  /** The store is about to hold another game, and this one has had its last save. */
  let hasEnded = false;
  let run = beginRun(false);
  // A game that began without a place is taken in.
  run.hasMoved = store.getState().frame.tick > 0;
  run.isUnsaved = run.hasMoved;

  const slot = openSlot<Shelf>({
    key: `${place.prefix}:save`,
    page,
    storage,
    isSound: isShelf,
    onFailure(error) {
      isFailing = true;
      showState();
      given.report(error);
    },
    onSuccess() {
      isFailing = false;
      showState();
      if (isOpen) given.onRead();
    },
  });

  const look: Change<Shelf> = (shelf) => {
    games = gamesOn(shelf);
    return shelf;
  };

  const isPlayable = ({ replay }: SavedGame) =>
    sameSeed(given.seed ?? replay.seed, replay.seed) && !unplayable.has(printOf(replay));
  const comesBack = (game: SavedGame) => !game.aside && isPlayable(game);
  const otherGames = () =>
    (games ?? []).filter((game) => isPlayable(game) && !run.past.has(printOf(game.replay)));

  function showState() {
    if (!isOpen) return;
    show({ hasOtherGame: otherGames().length > 0 });
    if (isFailing) setNotice('notSaved');
    else dropNotice('notSaved');
  }

  function beginRun(isContinued: boolean): Run {
    const begun: Run = {
      past: new Set(),
      isContinued,
      write(shelf) {
        const { entry, past } = begun;
        if (!entry) return shelf;
        const next = look(shelve(shelf, entry, comesBack));
        if (!entry.isGone) past.add(printOf(entry.game.replay));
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
    if (!run.isPersonal || !(run.isUnsaved || isChosen)) return slot.flush();
    run.isUnsaved = false;
    const replay = store.getReplay();
    const resumed = given.resumed();
    const aside = fate === 'aside' || undefined;
    run.entry = {
      game: { replay, piloted, after: resumed && printOf(resumed), aside },
      isGone: fate === 'gone' || phase === 'over' || !frame.tick,
      past: run.past,
    };
    const numbers = replay.inputs.reduce((sum, { length }) => sum + length, 0);
    waitMs = SAVE_EVERY_MS + WAIT_A_NUMBER_MS * numbers;
    slot.update(run.write);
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
    if (saved) run.past.add(printOf(saved.replay));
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
        // New game gives a game up. A picture has no end, and so is never given up.
        store.onLoad(() => endRun(settings().art.scoreless ? 'aside' : 'gone')),
        store.subscribe(follow),
        page.onStored((key) => key === slot.key && slot.update(look)),
        page.onLeave(() => save()),
        () => {
          isOpen = false;
          show({ hasOtherGame: false });
          dropNotice('notSaved');
        },
        save,
      );
      slot.update(look);
      showState();
      return stop;
    },
    replace,
    isRead: () => !!games,
    /** Whether a saved game may take the place of the present one without being asked for. */
    hasRoom: () => !hasPlayed && isUntouched() && hasPeople(),
    /** The game that comes back by itself. Beside a `resume`, that is only what came after it. */
    due(): SavedGame | undefined {
      const resumed = given.resumed();
      const isLater = ({ after, replay }: SavedGame) =>
        !resumed || after === printOf(resumed) || continues(replay, resumed);
      return otherGames().find((game) => !game.aside && isLater(game));
    },
    /** The game that is offered. Taking one after another goes through them all. */
    offered(): SavedGame | undefined {
      const others = otherGames();
      if (others.every(({ replay }) => passed.has(printOf(replay)))) passed.clear();
      return others.find(({ replay }) => !passed.has(printOf(replay)));
    },
    /** Sets the present game aside for the one that the visitor has asked for. */
    turnTo(load: () => void, saved: SavedGame) {
      passed.add(printOf(store.getReplay()));
      replace(load, saved, 'aside');
      run.isUnsaved = true;
      save();
    },
    /** Leaves a game that would not play on the shelf, and no longer offers it. */
    skip({ replay }: SavedGame) {
      unplayable.add(printOf(replay));
      showState();
    },
  };
}

/** The saved games of one place. */
export type SavedGames = ReturnType<typeof keepSavedGames>;
