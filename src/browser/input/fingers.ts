import { stopAll, type Stop } from '../../session/lifetime.js';
import type { ClientPoint } from '../boards/viewport.js';
import { listen, windowOf } from '../listen.js';
import { targetOf } from '../tree.js';
import { keepFromHost, listenFirst, relay } from './host.js';

/** How far a finger travels for one swipe, in CSS pixels. One that stays nearer taps. */
export const SWIPE = 20;

/** The mouse events that a browser makes of a tap come within this time. Later ones are a screen reader's. */
const ECHO_MS = 500;
/** Chromium takes a flick for a fling even where nothing may scroll. This much time is allowed for one. */
const FLING_MS = 2000;

/** A finger, a pen or the mouse, from landing to lifting. */
export interface Finger {
  readonly landing: PointerEvent;
  readonly target: Element;
  readonly isTouch: boolean;
  /** Whether it has gone too far to be a tap. */
  hasSwiped?: boolean;
  /** Whether another was down at the same time. Browsers then make no click. */
  isCrowded?: boolean;
  /** Whether it landed soon after a swipe that the game took. Chromium may then make no click. */
  readonly followsSwipe: boolean;
  /** Which of its events the page does not get. Without its moves, the page sees a finger at rest. */
  keeps?: 'all' | 'moves';
  /** Whether the click that the browser makes of it is dropped. */
  dropsClick?: boolean;
  /** Keeps the page from scrolling under it, where no `touch-action` said so when it landed. */
  holdPage(): void;
}

/** What the rest of a finger's way does. */
export interface Gesture {
  move?(to: ClientPoint): void;
  /** `isLifted` is false when the browser has taken the finger, as for a scroll. */
  end?(isLifted: boolean): void;
}

interface Track {
  finger: Finger;
  gesture?: Gesture;
  /** Set while it holds the page. */
  freePage?: Stop;
  /** The time of the event with which it lifted. */
  liftedAt?: number;
}

/** How far apart two places in the window are. */
export const distance = (from: ClientPoint, to: ClientPoint) =>
  Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);

function preventScroll(event: TouchEvent) {
  if (event.cancelable) event.preventDefault();
}

/**
 * Follows each finger for which `onLand` gives a gesture until it lifts, wherever it goes. A browser
 * tells of one finger three times, by pointer, touch and mouse events: the gesture hears the first,
 * and the page none that the finger `keeps`.
 */
export function trackFingers(
  root: HTMLElement,
  onLand: (finger: Finger) => Gesture | undefined,
): Stop {
  const byPointer = new Map<number, Track>();
  /** Touch events go to the element on which their finger landed. */
  const byElement = new WeakMap<EventTarget, Track>();
  /** Mouse events come of the last finger to land, and may come after it has lifted. */
  let latest: Track | undefined;
  /** When the last finger lifted from a swipe that the game took. */
  let swipedAt = -Infinity;

  function keep(event: Event, track: Track | undefined, isMove = false) {
    const { keeps, target } = track?.finger ?? {};
    if (keeps === 'all' || (keeps && isMove)) keepFromHost(event, root, target!);
  }

  const sourceOf = ({ timeStamp }: MouseEvent) =>
    timeStamp - (latest?.liftedAt ?? timeStamp) < ECHO_MS ? latest : undefined;

  function end(pointerId: number, lifting?: PointerEvent) {
    const track = byPointer.get(pointerId);
    if (!track) return;
    byPointer.delete(pointerId);
    track.liftedAt = lifting?.timeStamp ?? -Infinity;
    if (track.finger.hasSwiped && track.finger.keeps) swipedAt = track.liftedAt;
    track.freePage?.();
    track.gesture?.end?.(!!lifting);
  }

  function move({ finger, gesture }: Track, to: ClientPoint) {
    finger.hasSwiped ||= distance(finger.landing, to) >= SWIPE;
    if (finger.hasSwiped && finger.keeps === 'all') finger.dropsClick = true;
    gesture?.move?.(to);
  }

  function pointerdown(landing: PointerEvent) {
    const { pointerId, pointerType } = landing;
    end(pointerId);
    const target = targetOf(landing, root);
    const isTouch = pointerType !== 'mouse';
    const isCrowded = landing.isTrusted && !landing.isPrimary;
    const followsSwipe = isTouch && landing.timeStamp - swipedAt < FLING_MS;
    const track: Track = {
      finger: { landing, target, isTouch, isCrowded, followsSwipe, holdPage },
    };

    function holdPage() {
      // An element that leaves the page, as a screen does, takes its touch events with it.
      track.freePage ??= stopAll(
        listenFirst(root, { touchmove: preventScroll }),
        listen(target, { touchmove: preventScroll }, { passive: false }),
      );
    }

    for (const other of byPointer.values()) other.finger.isCrowded = true;
    track.gesture = onLand(track.finger);
    latest = track.gesture && track;
    byElement.set(landing.composedPath()[0]!, track);
    if (track.gesture) byPointer.set(pointerId, track);
    keep(landing, track);
  }

  function pointermove(event: PointerEvent) {
    const track = byPointer.get(event.pointerId);
    if (!track) return;
    // One event may stand for a whole bend of a quick finger's way.
    const way = event.getCoalescedEvents?.() ?? [];
    for (const point of way.length ? way : [event]) move(track, point);
    keep(event, track, true);
  }

  function pointerup(event: PointerEvent) {
    const track = byPointer.get(event.pointerId);
    const isLifted = event.type === 'pointerup';
    if (track && isLifted) move(track, event);
    end(event.pointerId, isLifted ? event : undefined);
    keep(event, track);
  }

  function touch(event: TouchEvent) {
    const track = byElement.get(event.composedPath()[0]!);
    const isMove = event.type === 'touchmove';
    if (!isMove || !track?.freePage) return keep(event, track, isMove);
    if (!track.finger.keeps) return;
    // The listener that holds the page comes after this one, and must still hear.
    event.stopPropagation();
    relay(event, root, track.finger.target);
  }

  function mouse(event: MouseEvent) {
    const track = sourceOf(event);
    const { keeps, dropsClick } = track?.finger ?? {};
    const isMove = event.type === 'mousemove';
    // It would select text, and move focus.
    if (event.type === 'mousedown' && (keeps === 'all' || dropsClick)) event.preventDefault();
    if (!isMove || !track?.liftedAt) keep(event, track, isMove);
  }

  function click(event: MouseEvent) {
    const finger = sourceOf(event)?.finger;
    // Keys and scripts click too, and count no clicks in `detail`.
    if (!event.detail || !finger?.dropsClick) return;
    event.preventDefault();
    // The game has pressed a button already, and a site must not hear of it twice.
    if (finger.target.closest('button')) event.stopImmediatePropagation();
    else keepFromHost(event, root, finger.target);
  }

  /** A menu, as a long press or a right click opens, would take the finger away. */
  function contextmenu(event: MouseEvent) {
    const track = sourceOf(event);
    if (!track?.finger.dropsClick) return;
    event.preventDefault();
    keep(event, track);
  }

  const cancelAll = () => byPointer.forEach((_, pointerId) => end(pointerId));

  return stopAll(
    listenFirst(root, { pointerdown, pointermove, pointerup, pointercancel: pointerup }),
    // Passive, so that the page's scrolling never waits for a game.
    listenFirst(
      root,
      { touchstart: touch, touchmove: touch, touchend: touch, touchcancel: touch },
      true,
    ),
    listenFirst(root, {
      mousedown: mouse,
      mousemove: mouse,
      mouseup: mouse,
      click,
      dblclick: click,
      contextmenu,
    }),
    allowHolding(root),
    listen(windowOf(root), { blur: cancelAll }),
    cancelAll,
  );
}

/** Lets fingers that land on this hold the page. A browser only waits for that where it finds a listener. */
export function allowHolding(target: EventTarget): Stop {
  return listen(target, { touchmove() {} }, { passive: false });
}
