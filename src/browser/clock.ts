import type { Kinds } from '../engine/core/game.js';
import type { GameState, GameStore, Pilots } from '../engine/store/store.js';
import { stopAll, type Stop } from '../session/lifetime.js';
import { listen } from './listen.js';

/** After a longer stall the lost time is dropped, so that nobody is fast-forwarded into a death. */
const MAX_CATCH_UP_MS = 70;
/** Shorter ticks follow animation frames. For longer ones a timer is cheaper. */
const MIN_TIMER_MS = 25;

let deferred: Set<() => void> | undefined;

/** Runs a job now or, while a clock is catching up, once after the last of its ticks. */
export function afterTicks(job: () => void): void {
  if (deferred) deferred.add(job);
  else job();
}

/**
 * Calls `tick` on a fixed time step while the store has one due and the tab is visible. Nothing is
 * scheduled at any other time, such as while a game with turns waits for a person.
 */
export function runClock<K extends Kinds>(
  store: Pick<GameStore<K>, 'dueIn' | 'subscribe'>,
  speed: () => number,
  tick: () => void,
  pilots?: () => Pilots<K> | undefined,
): Stop {
  let due = 0;
  let cancel: Stop | undefined;

  const interval = () => store.dueIn(pilots?.()) / speed();

  function schedule() {
    if (interval() < MIN_TIMER_MS) {
      const id = requestAnimationFrame(wake);
      cancel = () => cancelAnimationFrame(id);
    } else {
      const id = setTimeout(wake, Math.ceil(due - performance.now()));
      cancel = () => clearTimeout(id);
    }
  }

  function wake() {
    // A tick may stop the clock or start it anew, and either replaces `cancel`.
    const run = cancel;
    const now = performance.now();
    if (now - due > MAX_CATCH_UP_MS) due = now;
    // The first tick may come a little early and a further one must be well overdue, or jitter
    // would turn one tick a frame into none and then two.
    const slack = Math.min(interval(), MIN_TIMER_MS) / 3;
    const jobs = new Set<() => void>();
    deferred = jobs;
    try {
      for (let limit = now + slack; cancel === run && due <= limit; limit = now - slack) {
        tick();
        if (cancel === run) due += interval();
      }
    } finally {
      deferred = undefined;
      if (cancel === run) schedule();
      for (const job of jobs) job();
    }
  }

  function stop() {
    cancel?.();
    cancel = undefined;
  }

  function follow() {
    if (interval() === Infinity || document.hidden) stop();
    else if (!cancel) {
      due = performance.now() + interval();
      schedule();
    }
  }

  function onChange({ frame }: GameState<K>, last: GameState<K>) {
    // With turns, a delay counts from the move that asked for it, also if another was running.
    if (frame.game.turns && frame !== last.frame) stop();
    follow();
  }

  follow();
  return stopAll(store.subscribe(onChange), listen(document, { visibilitychange: follow }), stop);
}
