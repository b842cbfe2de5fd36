import { clamp } from '../core/clamp.js';
import type { Frame } from '../core/frame.js';
import type { Game, Kinds } from '../core/game.js';
import { refuse } from '../core/refuse.js';
import type { ReplayLimits } from './limits.js';
import { openReplay, playThrough, STRETCH, type Opened } from './open.js';
import type { ReplaySource } from './parse.js';
import { playTo, type Mark } from './playback.js';
import { finish, type Work } from './work.js';

/** However long the replay, a timeline keeps this many marks after the first. */
const MAX_MARKS = 1000;

/** A replay that has been played through once, so that any frame of it is quick to reach. */
export interface Timeline<K extends Kinds = Kinds> {
  /** The last tick. */
  readonly ticks: number;
  /** The game's own milliseconds from its start to the last tick. */
  readonly durationMs: number;
  /** The frame at a tick. A tick outside the replay gives its first or last frame. */
  frameAt(this: void, tick: number): Frame<K>;
  /** The game's own milliseconds from its start to a tick. */
  timeAt(this: void, tick: number): number;
}

/** The game that a replay is of, and how much work the replay may ask for. */
export interface TimelineSettings<K extends Kinds = Kinds> extends Partial<ReplayLimits> {
  game: Game<K>;
}

/** Builds the timeline of a replay that is open. A step throws an error that names what is wrong. */
export function* buildTimeline<K extends Kinds>(opened: Opened<K>): Work<Timeline<K>> {
  const { replay, first } = opened;
  const { ticks } = replay;
  const spacing = STRETCH * (Math.ceil(ticks / STRETCH / MAX_MARKS) || 1);
  const marks = [first];
  let latest = yield* playThrough(opened, (mark) => {
    if (mark.frame.tick % spacing === 0 || mark.frame.tick === ticks) marks.push(mark);
  });

  function markAt(wanted: number): Mark<K> {
    if (typeof wanted !== 'number' || Number.isNaN(wanted)) refuse('A tick', wanted, 'a number');
    const tick = clamp(Math.floor(wanted), 0, ticks);
    const before = tick === ticks ? marks.at(-1)! : marks[Math.floor(tick / spacing)]!;
    // Going on from the last answer makes plain playback cost one tick a frame.
    const isNearer = latest.frame.tick <= tick && latest.frame.tick > before.frame.tick;
    latest = finish(playTo(replay, isNearer ? latest : before, tick));
    return latest;
  }

  return {
    ticks,
    durationMs: latest.elapsedMs,
    frameAt: (tick) => markAt(tick).frame,
    timeAt: (tick) => markAt(tick).elapsedMs,
  };
}

/** Plays a replay through once, for seeking. A bad replay throws an error that names the cause. */
export function createTimeline<K extends Kinds>(
  replay: ReplaySource,
  settings: TimelineSettings<K>,
): Timeline<K> {
  const { game, ...limits } = { ...settings };
  return finish(buildTimeline(openReplay(replay, game, limits)));
}
