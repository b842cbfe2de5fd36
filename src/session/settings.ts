import type { EarnedReward } from '../engine/contest/protocol.js';
import type { Pilot } from '../engine/core/frame.js';
import type { Kinds } from '../engine/core/game.js';
import type { Seed } from '../engine/core/random.js';
import type { GameEvent, Outcome } from '../engine/core/status.js';
import type { ReplaySource } from '../engine/replay/parse.js';
import type { ReplayData } from '../engine/replay/record.js';
import type { Pilots } from '../engine/store/store.js';
import type { Art, Keys } from '../looks/art.js';
import type { Labels } from '../looks/labels/labels.js';
import type { Theme } from '../looks/theme.js';
import type { View } from '../looks/view.js';

/** How people reach a game. */
export interface Controls<Action extends string = string> {
  /** Keys by `event.code`, for the first player or as a list with one entry a player. */
  keys?: Keys<Action> | readonly (Keys<Action> | undefined)[];
  /** `'page'` takes keys without focus, as on a 404 page. Text fields keep theirs. */
  scope?: 'focus' | 'page';
  /** Shows buttons under the board: always, or only on touch screens. */
  pad?: boolean | 'touch';
  /** Moves one tick for each key press, and says what lies ahead. */
  stepMode?: boolean;
}

/** How a game ended. */
export interface GameResult {
  scores: readonly number[];
  outcome: Outcome;
  winners: readonly number[];
  /** The whole game as JSON data, for `verifyReplay` and `<Replay>`. */
  replay: ReplayData;
}

/** A game that a contest has verified. */
export interface ContestEntry {
  /** Names it, as in a leaderboard's rows. */
  entry: string;
  score: number;
  /** The rank of the player's best, if the entry is for the current leaderboard. */
  rank?: number;
  /** It came after its leaderboard was final, and is not ranked. */
  late: boolean;
}

/** Where texts are kept by name. `localStorage` is one; each method may also return a promise. */
export interface GameStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}

/** The props that can change in mid-game without restarting it. */
export interface Settings<K extends Kinds = Kinds> {
  /** Draws on a canvas (the default), or as elements that CSS can reach. */
  renderer?: 'canvas' | 'dom';
  /** Colours, font and tile looks. */
  theme?: Theme<K['tile']>;
  /** The game's own art, strings and sounds. */
  art?: Art<K>;
  /** The most CSS pixels a cell. Without it the game fills its container. */
  cellSize?: number;
  /** How much of the board is seen: so many columns and rows around the camera, `'whole'`, or `'auto'`. */
  view?: View;
  /** Gives the board the columns and rows that fill its room, with about as many cells as its rules have. */
  fit?: boolean;
  /** A full-screen `'button'` in the bar, which is the default. With `'play'`, Play also enters on a touch screen. */
  fullscreen?: 'button' | 'play' | false;
  /** Multiplies the pace: from 0.1 to 100. */
  speed?: number;
  /** Glides between cells and shows effects. Always off under reduced motion. */
  smooth?: boolean;
  /** Keys, page-wide keys, the on-screen pad and step mode. */
  controls?: Controls<K['action']>;
  /** Functions that play in place of people, one a player; `null` leaves a player to a person. */
  pilots?: Pilots<K>;
  /** A pilot that plays a demo behind the ready screen. */
  attract?: Pilot<K>;
  /** Plays synthesised sounds, and shows a mute button. */
  sound?: boolean;
  /** Replaces visible and spoken strings. */
  labels?: Labels;
  /** Starts without waiting for the visitor. It never takes focus. */
  autoStart?: boolean;
  /** Controls pausing from outside. The game's own pauses become requests to `onPausedChange`. */
  paused?: boolean;
  /** Asked for a seed before each game, such as one that a server issues. */
  getSeed?: () => Seed | Promise<Seed>;
  /** Keeps best scores in the visitor's browser under this name. Without it nothing is stored. */
  storageKey?: string;
  /** Takes the place of `localStorage`. */
  storage?: GameStorage;
  /** Keeps an unfinished game under `storageKey`, and brings it back, paused, after a reload. */
  autoSave?: boolean;
  /** A saved game to continue: a replay that was played by the same rule props. */
  resume?: ReplaySource | null;
  /** The address of a contest's handler, which states the rules and ranks each game. */
  contest?: string;
  /** The player's name in the `contest`. With it they are not asked for one. */
  playerName?: string;
  /** A recorded game to race, on its seed and by its rules. A race is no entry in a contest. */
  ghost?: ReplaySource | null;
  /** Lets the end screen share a link that races the game: to this page, or to the address given. */
  challenge?: boolean | string;
  /** A game has begun. */
  onStart?: () => void;
  /** A score has changed. It gets one number a player. */
  onScore?: (scores: readonly number[]) => void;
  /** Something happened in the game, such as `eat` or `hit`. */
  onEvent?: (event: GameEvent<K['event']>) => void;
  /** The game has ended. */
  onGameOver?: (result: GameResult) => void;
  /** The `contest` has taken a game's entry. */
  onEntry?: (entry: ContestEntry) => void;
  /** A game in the `contest` has earned a code. */
  onReward?: (reward: EarnedReward) => void;
  /** The visitor or the page asks to pause or to resume. */
  onPausedChange?: (paused: boolean) => void;
  /** Gets errors in options, rules, pilots and callbacks. Without it they go to the console. */
  onError?: (error: Error) => void;
}

/** The settings that have a value even when a site gives none. */
type Defaulted =
  'renderer' | 'theme' | 'art' | 'view' | 'fullscreen' | 'speed' | 'smooth' | 'controls' | 'pilots';

/** Settings that have been checked, with their defaults filled in. */
export type FullSettings = Settings &
  Required<Pick<Settings, Defaulted>> & {
    /** A site's own screens, by name. What they are is for the components to know. */
    screens?: object;
  };

/** Which of so many players no pilot plays. */
export function humansOf(players: number, pilots: Pilots): number[] {
  return [...Array(players).keys()].filter((player) => !pilots[player]);
}
