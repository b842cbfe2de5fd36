import { DIRECTIONS } from '../../engine/core/directions.js';
import { stopAll, type Stop } from '../../session/lifetime.js';
import { listen, windowOf } from '../listen.js';
import type { GameSession } from '../../session/gameSession.js';
import { gamepadsOf } from './gamepadsOf.js';
import { buttonsOf } from './keys.js';

const DEAD_ZONE = 0.4;
/** Buttons of the standard mapping: the d-pad clockwise from up, and Start. A, B, X and Y are 0 to 3. */
const D_PAD = [12, 15, 13, 14];
const START = 9;

/** The games in view, in the order in which they came. */
const candidates = /* @__PURE__ */ new Set<GameSession>();

/** Gamepads play the game that has focus or, while nothing has, the first in view that a person plays. */
function ownsGamepads(root: HTMLElement, session: GameSession): boolean {
  const { activeElement, body } = root.ownerDocument;
  if (root.matches(':focus-within')) return true;
  if (activeElement?.closest('[data-game]')) return false;
  return (
    session.settings().controls.scope === 'page' ||
    (activeElement === body && [...candidates].find(({ humans }) => humans().length) === session)
  );
}

/** The buttons that are down, with the stick counted as the d-pad. */
function readButtons({ buttons, axes: [x = 0, y = 0] }: Gamepad, diagonals: boolean): Set<number> {
  const down = new Set(buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])));
  const least = diagonals ? DEAD_ZONE : Math.max(DEAD_ZONE, Math.abs(x), Math.abs(y));
  [-y, x, y, -x].forEach((lean, index) => lean >= least && down.add(D_PAD[index]!));
  return down;
}

/** Plays a session from gamepads, one a person. It polls only while one is plugged in. */
export function attachGamepads(root: HTMLElement, session: GameSession): Stop {
  const { store, verbs } = session;
  const host = windowOf(root);
  const { actions } = store.getState().frame.game;
  const others = buttonsOf(session);
  /** A gamepad keeps its seat while it is plugged in, whatever happens to the others. */
  const seats: ({ index: number; down: Set<number> } | undefined)[] = [];
  let request = 0;

  const actionOf = (button: number) => {
    const action = DIRECTIONS[D_PAD.indexOf(button)] ?? (button < 4 ? others[button] : undefined);
    return action && action in actions ? action : undefined;
  };

  function press(button: number, player: number | undefined) {
    const { phase } = store.getState();
    const action = actionOf(button);
    const steers = D_PAD.includes(button);
    if (phase === 'playing' && button === START) return verbs.pause();
    if (phase !== 'playing') {
      if (button === 0 || button === START || (steers && phase !== 'over')) session.proceed();
      if (!steers) return;
    }
    if (player !== undefined && (action || button === 0)) session.act(action, player);
  }

  function update(seat: number, down: Set<number>, owned: boolean) {
    const humans = session.humans();
    const player = humans[seat % humans.length];
    const before = seats[seat]!.down;
    seats[seat]!.down = down;
    for (const button of before) {
      const action = actionOf(button);
      if (action && player !== undefined && !down.has(button)) store.release(action, player);
    }
    for (const button of down) if (owned && !before.has(button)) press(button, player);
  }

  function poll() {
    const pads = gamepadsOf(host).filter((pad) => !!pad);
    const owned = ownsGamepads(root, session);
    seats.forEach((taken, seat) => {
      if (!taken || pads.some(({ index }) => index === taken.index)) return;
      update(seat, new Set(), false);
      seats[seat] = undefined;
    });
    for (const pad of pads) {
      let seat = seats.findIndex((taken) => taken?.index === pad.index);
      if (seat < 0) {
        seat = [...seats, undefined].indexOf(undefined);
        seats[seat] = { index: pad.index, down: new Set() };
      }
      update(seat, readButtons(pad, actions.up === 'held'), owned);
    }
    request = pads.length && host.requestAnimationFrame(poll);
  }

  candidates.add(session);
  poll();
  return stopAll(listen(host, { gamepadconnected: () => request || poll() }), () => {
    candidates.delete(session);
    host.cancelAnimationFrame(request);
    seats.forEach((taken, seat) => taken && update(seat, new Set(), false));
  });
}
