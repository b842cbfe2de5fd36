import { isDirection } from '../../engine/core/directions.js';
import type { GameSession } from '../../session/gameSession.js';
import { after, type Stop } from '../../session/lifetime.js';
import type { ClientPoint } from '../boards/viewport.js';
import { focusByPointer } from '../focus.js';
import { listen } from '../listen.js';
import { isPlayed, type Controls } from './controls.js';
import type { Finger, Gesture } from './fingers.js';
import { PAD_BUTTON } from './targets.js';
import { mayMoveHost, watchSettingOff } from './scroll.js';

/** A finger that has rested on a button for this long is not about to scroll. */
const SETTLE_MS = 200;
/** A thumb that drifts this many CSS pixels off a button, and onto no other, still holds it. */
const REACH = 24;

/** What lets go of each button that is down, and whose it is. */
const held = /* @__PURE__ */ new Map<Stop, GameSession>();

const buttonOf = (target: Element) => target.closest<HTMLElement>(PAD_BUTTON);
const steers = (button: HTMLElement) => isDirection(button.dataset.action!);

/** Holds a button of the pad until it is stopped. Unless it is a tool, it also starts a game that is ready or paused. */
function holdButton({ root, session, holds }: Controls, button: HTMLElement): Stop {
  const [player = 0] = session.humans();
  const action = button.dataset.action!;
  focusByPointer(root);
  const isOver = session.screen.getState().phase === 'over';
  const mayPress = isOver || session.isToolAtRest(action) || session.proceed('gesture');
  const release = mayPress ? holds.hold(action, player) : undefined;
  const letGo = () => {
    held.delete(letGo);
    release?.();
    button.removeAttribute('data-pressed');
  };
  held.set(letGo, session);
  button.toggleAttribute('data-pressed', true);
  return letGo;
}

/** Lets go of all that a game's pad holds, as when a site takes it away under a thumb. */
export function releasePad(session: GameSession): void {
  held.forEach((owner, letGo) => owner === session && letGo());
}

function gapTo(button: Element, { clientX, clientY }: ClientPoint): number {
  const { left, top, right, bottom } = button.getBoundingClientRect();
  const beyond = (value: number, least: number, most: number) =>
    Math.max(least - value, 0, value - most);
  return Math.hypot(beyond(clientX, left, right), beyond(clientY, top, bottom));
}

/** Holds the button under a thumb, and then each that it slides onto. */
function slide(controls: Controls, first: HTMLElement): Gesture {
  const { game } = controls.session;
  const all = first.closest('.ga-pad')!.querySelectorAll<HTMLElement>(PAD_BUTTON);
  // A slide past a tool, or in a puzzle, would make a move that nobody meant.
  const mayEnter = (button: HTMLElement) => !game.turns && (!game.taps || steers(button));
  const buttons = [...all].filter(mayEnter);
  let current: HTMLElement | undefined = first;
  let release: Stop | undefined = holdButton(controls, first);
  return {
    move(to) {
      const under = buttons.find((button) => !gapTo(button, to));
      const next = under ?? (current && gapTo(current, to) < REACH ? current : undefined);
      if (next === current) return;
      release?.();
      current = next;
      release = next && holdButton(controls, next);
    },
    end: () => release?.(),
  };
}

/**
 * A finger on the pad. In play it presses as it lands. Where it might mean to scroll, it presses
 * once it has lifted, rested, or set off in a way that scrolls nothing.
 */
export function pressPad(controls: Controls, finger: Finger): Gesture {
  const { session } = controls;
  const button = buttonOf(finger.target)!;
  const isUrgent = steers(button) || !(session.game.taps || session.game.turns);
  const isInPlay = isPlayed(session.screen.getState(), session);
  finger.dropsClick = true;
  if (!finger.isTouch || (isUrgent && (isInPlay || !mayMoveHost(finger)))) {
    finger.keeps = 'all';
    finger.holdPage();
    return slide(controls, button);
  }

  let sliding: Gesture | undefined;
  let isGivenUp = false;
  if (isInPlay) finger.keeps = 'all';

  function press() {
    if (isGivenUp) return;
    finger.keeps ??= 'moves';
    finger.holdPage();
    sliding ??= slide(controls, button);
  }

  const stopWaiting = after(SETTLE_MS, press);
  const settingOff = watchSettingOff(finger, (isScroll) => {
    isGivenUp = isScroll;
    press();
  });
  return {
    move(to) {
      settingOff.move?.(to);
      sliding?.move?.(to);
    },
    end(isLifted) {
      stopWaiting();
      if (sliding) sliding.end?.(isLifted);
      else if (isLifted && !isGivenUp) holdButton(controls, button)();
    },
  };
}

/** Lets assistive technology, which clicks without a pointer, press the pad. */
export function attachPadClicks(controls: Controls): Stop {
  return listen(controls.root, {
    click({ target, detail }) {
      const button = buttonOf(target as Element);
      if (button && !detail) holdButton(controls, button)();
    },
  });
}
