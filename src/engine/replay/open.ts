import type { Game, Kinds, StartOptions } from '../core/game.js';
import { refuse } from '../core/refuse.js';
import { sameValue } from '../core/sameValue.js';
import { resolveOptions, start } from '../core/start.js';
import { checkLimits, within, type ReplayLimits } from './limits.js';
import { parseReplay } from './parse.js';
import { firstMark, playTo, type Mark } from './playback.js';
import type { ReplayData } from './record.js';

/**
 * An option that a replay lacks was added after it was recorded. Its declared default is the old
 * behaviour, which a preset's value need not be: so replays are played without presets.
 */
const withoutPresets = <K extends Kinds>(game: Game<K>): Game<K> => ({
  ...game,
  presets: undefined,
});

/** Reads a replay of one game, and resolves the options that it was played with. */
export function readReplay<K extends Kinds>(
  source: unknown,
  game: Game<K>,
  limits: Partial<ReplayLimits>,
): { replay: ReplayData; recorded: K['options'] } {
  if (typeof game?.id !== 'string') refuse('The setting game', game, 'a game, such as snake');
  const replay = parseReplay(source, limits);
  if (replay.game !== game.id) refuse("The replay's game", replay.game, JSON.stringify(game.id));
  return {
    replay,
    recorded: resolveOptions(withoutPresets(game), replay.options as StartOptions<K>),
  };
}

/** A replay whose shape is sound, and the mark at its first frame. */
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

/** Opens a replay on its own word, with the seed and the options that it holds. */
export function openReplay<K extends Kinds>(
  source: unknown,
  game: Game<K>,
  given: Partial<ReplayLimits>,
): Opened<K> {
  const limits = checkLimits(given);
  const { replay, recorded } = readReplay(source, game, limits);
  within(limits, 'maxCells', 'board in cells', recorded.columns * recorded.rows);
  const options = { ...replay.options, seed: replay.seed } as StartOptions<K>;
  const frame = { ...start(withoutPresets(game), options), game };
  return { replay, limits, first: firstMark(replay, frame) };
}

/** How many ticks `playThrough` plays between two marks. */
export const STRETCH = 32;

/** Plays a replay to its end, a stretch at a time, and stops one whose options flood the board. */
export function* playThrough<K extends Kinds>({
  replay,
  first,
  limits,
}: Opened<K>): Generator<Mark<K>> {
  for (let mark = first; mark.frame.tick < replay.ticks; yield mark) {
    mark = playTo(replay, mark, Math.min(replay.ticks, mark.frame.tick + STRETCH));
    within(limits, 'maxSprites', 'number of sprites', mark.frame.sprites.length);
  }
}
