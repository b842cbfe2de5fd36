import { DIRECTIONS, isDirection } from '../../engine/core/directions.js';
import type { GameSession } from '../../session/gameSession.js';
import { buttonsOf, hasCursor } from '../../session/keys.js';
import { stopAll, type Stop } from '../../session/lifetime.js';
import { listen, windowOf } from '../listen.js';
import { focusedIn, lineageOf } from '../tree.js';
import type { Controls } from './controls.js';
import { workCursor } from './cursor.js';
import { gamepadsOf } from './gamepadsOf.js';

const DEAD_ZONE = 0.4;
/** A direction that is held moves the cursor again after the first of these, and then after each second. */
const [REPEAT_AFTER_MS, REPEAT_MS] = [400, 100];

/** The standard mapping, by the index of each button. */
const BUTTONS = 'A B X Y LB RB LT RT back start L3 R3 up down left right'.split(' ');
const FACE_BUTTONS = BUTTONS.slice(0, 4);

/** In a game that needs the directions itself, the right stick and the shoulder buttons work the cursor. */
const RIGHT_STICK = 'right stick ';
const SHOULDERS: Record<string, string> = { RB: 'tap', LB: 'secondTap' };

/** A gamepad that plays, with what lets go of each of its buttons that is down. */
interface Seat {
  index: number;
  down: Map<string, Stop | undefined>;
}

/** The games in view, in the order in which they came. */
const candidates = /* @__PURE__ */ new Set<GameSession>();

/** Gamepads play the game that has focus or, while nothing has, the first in view that a person plays. */
function ownsGamepads({ root, session }: Controls): boolean {
  const focused = focusedIn(root.ownerDocument);
  if (root.matches(':focus-within')) return true;
  if (lineageOf(focused).some((element) => element.matches('[data-game]'))) return false;
  if (session.settings().controls.scope === 'page') return true;
  const first = [...candidates].find(({ humans }) => humans().length);
  return focused === root.ownerDocument.body && first === session;
}

/** The directions in which a stick leans: its stronger one alone, unless the game takes diagonals. */
function leanOf([x = 0, y = 0]: readonly number[], diagonals: boolean): string[] {
  const least = diagonals ? DEAD_ZONE : Math.max(DEAD_ZONE, Math.abs(x), Math.abs(y));
  return DIRECTIONS.filter((_, index) => [-y, x, y, -x][index]! >= least);
}

/** The names of the buttons that are down, with the left stick counted as the d-pad. */
function readButtons({ buttons, axes, mapping }: Gamepad, diagonals: boolean): string[] {
  const right = mapping === 'standard' ? leanOf(axes.slice(2), false) : [];
  return [
    ...BUTTONS.filter((_, index) => buttons[index]?.pressed),
    ...leanOf(axes, diagonals),
    ...right.map((direction) => RIGHT_STICK + direction),
  ];
}

/** Plays a game from gamepads, one a person. It polls only while one is plugged in. */
export function attachGamepads(controls: Controls): Stop {
  const { session, holds } = controls;
  const { game, store, verbs } = session;
  const host = windowOf(controls.root);
  /** A gamepad keeps its seat while it is plugged in, whatever happens to the others. */
  const seats: (Seat | undefined)[] = [];
  let request = 0;

  const actionOf = (button: string) =>
    isDirection(button) ? button : buttonsOf(game)[FACE_BUTTONS.indexOf(button)];

  function repeatCursor(direction: string): Stop {
    let timer: number;
    function step(delay: number) {
      workCursor(session, direction);
      timer = host.setTimeout(() => step(REPEAT_MS), delay);
    }
    step(REPEAT_AFTER_MS);
    return () => host.clearTimeout(timer);
  }

  function play(button: string, player: number): Stop | undefined {
    const action = actionOf(button);
    if (action && action in game.actions) return holds.hold(action, player);
    if (!action && button === 'A') session.act(undefined, player);
    if (!game.taps) return;
    if (button.startsWith(RIGHT_STICK)) return repeatCursor(button.slice(RIGHT_STICK.length));
    if (isDirection(button)) return repeatCursor(button);
    const order = action ?? SHOULDERS[button];
    if (order === 'tap' || (order && game.secondTap)) workCursor(session, order, player);
  }

  function press(button: string, player: number | undefined): Stop | undefined {
    const { phase } = store.getState();
    const steers = isDirection(button) && phase !== 'over';
    if (button === 'back' && player !== undefined) {
      if ('undo' in game.actions) holds.pulse('undo', player);
      else verbs.undo();
    } else if (phase === 'playing') {
      if (button === 'start') verbs.pause();
      else if (player !== undefined) return play(button, player);
    } else if (button === 'start' && phase === 'over' && session.screen.getState().needsButton) {
      // A gamepad cannot reach Play again, which alone may spend an attempt.
      session.playAgain();
    } else if (button === 'A' || button === 'start' || steers) {
      const maySteer = session.proceed(steers ? 'gesture' : 'key');
      if (hasCursor(game)) workCursor(session, undefined);
      else if (steers && maySteer && player !== undefined) return play(button, player);
    } else {
      const action = actionOf(button);
      if (action && session.isToolAtRest(action)) session.applyTool(action);
    }
  }

  function update(seat: number, buttons: string[]) {
    const { down } = seats[seat]!;
    const humans = session.humans();
    for (const [button, release] of down) {
      if (buttons.includes(button)) continue;
      down.delete(button);
      release?.();
    }
    for (const button of buttons) {
      if (down.has(button)) continue;
      const player = humans[seat % humans.length];
      down.set(button, ownsGamepads(controls) ? press(button, player) : undefined);
    }
  }

  /** Pedals, headsets and the like are listed too, with axes that rest at −1. They never get a seat. */
  function seatOf({ index, axes }: Gamepad): number | undefined {
    const taken = seats.findIndex((seat) => seat?.index === index);
    if (taken >= 0) return taken;
    if (leanOf(axes, true).length) return;
    const free = [...seats, undefined].indexOf(undefined);
    seats[free] = { index, down: new Map() };
    return free;
  }

  function vacateAllBut(pads: Gamepad[]) {
    for (const [seat, taken] of seats.entries()) {
      if (!taken || pads.some(({ index }) => index === taken.index)) continue;
      update(seat, []);
      seats[seat] = undefined;
    }
  }

  function poll() {
    const pads = gamepadsOf(host).filter((pad) => !!pad);
    vacateAllBut(pads);
    for (const pad of pads) {
      const seat = seatOf(pad);
      const diagonals = game.actions.up === 'held' && !game.turns;
      if (seat !== undefined) update(seat, readButtons(pad, diagonals));
    }
    request = pads.length && host.requestAnimationFrame(poll);
  }

  candidates.add(session);
  poll();
  return stopAll(listen(host, { gamepadconnected: () => request || poll() }), () => {
    candidates.delete(session);
    host.cancelAnimationFrame(request);
    vacateAllBut([]);
  });
}
