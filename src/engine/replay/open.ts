import type { Game, Kinds, StartOptions } from '../core/game.js';
import { MAX_SIDE, withFormer } from '../core/options.js';
import { refuse } from '../core/refuse.js';
import { sameValue } from '../core/sameValue.js';
import { resolveOptions, start } from '../core/start.js';
import { readJsonInSteps } from './json.js';
import { checkLimits, within, withinTime, type ReplayLimits } from './limits.js';
import { parseReplay } from './parse.js';
import { firstMark, playTo, type Mark } from './playback.js';
import type { ReplayData } from './record.js';
import { finish, type Work } from './work.js';

/**
 * An option that a replay lacks was added after it was recorded. Its `former` value or else its
 * default is the old behaviour, which a preset's need not be: so replays are played without presets.
 */
export const withoutPresets = <K extends Kinds>(game: Game<K>): Game<K> => ({
  ...game,
  presets: undefined,
});

const optionsOf = <K extends Kinds>({ options }: ReplayData, game: Game<K>) =>
  withFormer(game.options, options as StartOptions<K>);

/** A replay whose shape is sound, and every option that it was played with. */
interface Read<K extends Kinds> {
  readonly replay: ReplayData;
  readonly recorded: K['options'];
}

/** Reads a replay of one game, without playing it. */
export function* readInSteps<K extends Kinds>(
  source: unknown,
  game: Game<K>,
  limits: Partial<ReplayLimits>,
): Work<Read<K>> {
  if (typeof game?.id !== 'string') refuse('The setting game', game, 'a game, such as snake');
  const data =
    typeof source === 'string' ? yield* readJsonInSteps(source, checkLimits(limits)) : source;
  yield;
  const replay = parseReplay(data, limits);
  if (replay.game !== game.id) refuse("The replay's game", replay.game, JSON.stringify(game.id));
  yield;
  const recorded = resolveOptions(withoutPresets(game), optionsOf(replay, game));
  yield;
  return { replay, recorded };
}

/** A replay that is ready to be played, and the mark at its first frame. */
export interface Opened<K extends Kinds> {
  readonly replay: ReplayData;
  readonly first: Mark<K>;
  readonly limits: ReplayLimits;
}

/** Refuses a replay that was played by other options than those stated. */
export function checkSameOptions<Options>(recorded: Options, stated: Options): void {
  for (const name in stated) {
    const value = stated[name];
    if (sameValue(recorded[name], value)) continue;
    const shown = typeof value === 'object' ? 'the same as stated' : JSON.stringify(value);
    refuse(`The replay's option ${name}`, recorded[name], shown ?? 'left out');
  }
}

/**
 * The limits where a site states the rules. The board is its own choice, and a visitor's long game
 * must come back on a slow phone too.
 */
const OWN_RULES = { maxCells: MAX_SIDE ** 2, maxSprites: Number.MAX_SAFE_INTEGER, maxMs: 60_000 };

/**
 * Opens a replay with the seed and the options that it holds. With `rules`, the options of a frame,
 * it refuses a replay that was played by others.
 */
export function* openInSteps<K extends Kinds>(
  source: unknown,
  game: Game<K>,
  given: Partial<ReplayLimits> = {},
  rules?: K['options'],
): Work<Opened<K>> {
  const limits = checkLimits(rules ? { ...OWN_RULES, ...given } : given);
  const { replay, recorded } = yield* readInSteps(source, game, given);
  if (rules) checkSameOptions(recorded, rules);
  within(limits, 'maxCells', 'board in cells', recorded.columns * recorded.rows);
  const options = { ...optionsOf(replay, game), seed: replay.seed };
  const frame = { ...start(withoutPresets(game), options), game };
  yield;
  return { replay, limits, first: firstMark(replay, frame) };
}

/** `openInSteps`, all at once. */
export const openReplay = <K extends Kinds>(
  source: unknown,
  game: Game<K>,
  limits: Partial<ReplayLimits>,
): Opened<K> => finish(openInSteps(source, game, limits));

/** How many ticks `playThrough` plays between two marks. */
export const STRETCH = 32;

/** Plays a replay to its last mark, and stops one that floods the board or would take too long. */
export function playThrough<K extends Kinds>(
  { replay, first, limits }: Opened<K>,
  onMark?: (mark: Mark<K>) => void,
): Work<Mark<K>> {
  function* playStretches() {
    let mark = first;
    while (mark.frame.tick < replay.ticks) {
      mark = yield* playTo(replay, mark, Math.min(replay.ticks, mark.frame.tick + STRETCH));
      within(limits, 'maxSprites', 'number of sprites', mark.frame.sprites.length);
      onMark?.(mark);
    }
    return mark;
  }
  return withinTime(limits, replay.ticks, playStretches());
}
