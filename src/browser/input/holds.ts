import type { Point } from '../../engine/core/directions.js';
import type { GameSession } from '../../session/gameSession.js';
import { stopAll, type Stop } from '../../session/lifetime.js';

interface Hold {
  action: string;
  player: number;
  /** After how many ticks the rules have seen it. Unset until there is a game to press it in. */
  seenAt?: number;
  isUp?: boolean;
}

/** What people hold down, on all devices together. */
export type Holds = ReturnType<typeof createHolds>;

/**
 * An action is down until the last key, finger or button that holds it is up, and until a tick has
 * seen it: so the quickest press counts, even for rules that only ask what is held.
 */
export function createHolds(session: GameSession) {
  const { game, store, screen, act, humans } = session;
  const holds = new Set<Hold>();
  /** Each player's drag target, and whether a tick has seen it. */
  const aims = new Map<number, { isSeen?: boolean; isUp?: boolean }>();
  let ticks = 0;

  const canPlay = (player: number) =>
    store.getState().phase === 'playing' && humans().includes(player);

  const twinsOf = ({ action, player }: Hold) =>
    [...holds].filter((other) => other.action === action && other.player === player);

  function press(hold: Hold) {
    if (hold.seenAt !== undefined || !canPlay(hold.player)) return;
    // A tick takes one press of an action, so this one waits for those before it.
    const busyUntil = Math.max(ticks, ...twinsOf(hold).map(({ seenAt = 0 }) => seenAt));
    hold.seenAt = game.actions[hold.action] === 'held' ? busyUntil + 1 : 0;
    act(hold.action, hold.player);
  }

  function stopAiming(player: number) {
    if (aims.delete(player)) store.aim(undefined, player);
  }

  function letGoOfWhatIsSeen() {
    for (const hold of holds) {
      if (!hold.isUp || (hold.seenAt ?? 0) > ticks) continue;
      holds.delete(hold);
      const isLast = hold.seenAt !== undefined && !twinsOf(hold).length;
      if (isLast) store.release(hold.action, hold.player);
    }
    for (const [player, { isSeen, isUp }] of aims) if (isSeen && isUp) stopAiming(player);
  }

  /** Puts an action down until it is stopped. Before the game has begun, that waits for it. */
  function hold(action: string, player: number): Stop {
    if (session.isToolAtRest(action)) {
      session.applyTool(action);
      return () => {};
    }
    const held: Hold = { action, player };
    holds.add(held);
    press(held);
    return () => {
      held.isUp = true;
      letGoOfWhatIsSeen();
    };
  }

  function attach(): Stop {
    return stopAll(
      store.onTick(() => {
        ticks++;
        for (const aim of aims.values()) aim.isSeen = true;
        letGoOfWhatIsSeen();
      }),
      screen.subscribe(({ phase }, before) => {
        if (phase === before.phase) return;
        // A moment later, when the session has settled what the game waits for.
        if (phase === 'playing') queueMicrotask(() => holds.forEach(press));
        if (phase !== 'ready') return;
        holds.clear();
        aims.clear();
      }),
    );
  }

  return {
    attach,
    hold,
    /** Presses an action and lets go. */
    pulse: (action: string, player: number) => hold(action, player)(),
    aim(target: Point, player: number) {
      if (!canPlay(player)) return;
      aims.set(player, {});
      store.aim(target, player);
    },
    /** Ends a drag once a tick has seen where it led. */
    finishAim(player: number) {
      const aim = aims.get(player);
      if (aim) aim.isUp = true;
      letGoOfWhatIsSeen();
    },
    stopAiming,
  };
}
