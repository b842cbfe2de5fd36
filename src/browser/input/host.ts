import type { Stop } from '../../session/lifetime.js';
import { listen, windowOf } from '../listen.js';
import { isWithin } from '../tree.js';

const TAKEN = 'ga-taken';

/**
 * Listens where an event begins its way, at the window and in the capture phase. Only there can a
 * game keep its input from a carousel or a dialog around it, wherever those listen.
 */
export function listenFirst(
  root: Element,
  listeners: Parameters<typeof listen>[1],
  passive = false,
): Stop {
  return listen(windowOf(root), listeners, { capture: true, passive });
}

/** Hands on an event that will now never reach the game's own element, for a site's handlers there. */
export function relay(event: Event, root: Element, target: Element): void {
  if (isWithin(root, target)) root.dispatchEvent(new CustomEvent(TAKEN, { detail: event }));
}

/** Ends the way of an event that the game has used. */
export function keepFromHost(event: Event, root: Element, target: Element): void {
  event.stopImmediatePropagation();
  relay(event, root, target);
}

/** Hears of each event within a game that the game has kept from the page. */
export function onTaken(root: Element, listener: (event: Event) => void): Stop {
  const hear = (relayed: Event) => listener((relayed as CustomEvent<Event>).detail);
  root.addEventListener(TAKEN, hear);
  return () => root.removeEventListener(TAKEN, hear);
}
