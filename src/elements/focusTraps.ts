// A dialog's focus trap lists the Tab stops in it, and most do not look into shadow roots.
import { listen, windowOf } from '../browser/listen.js';
import { lineageOf } from '../browser/tree.js';
import { stopAll, type Stop } from '../session/lifetime.js';

const DIALOG = '[role=dialog],[role=alertdialog],[aria-modal]';

const isTabStop = (element: Element) =>
  (element as HTMLElement).tabIndex >= 0 &&
  !element.matches(':disabled') &&
  element.getClientRects().length > 0 &&
  windowOf(element).getComputedStyle(element).visibility === 'visible';

/** The Tab stops among some elements and within them, in order, with those that fill a slot. */
function tabStopsOf(elements: Iterable<Element>): Element[] {
  return [...elements].flatMap((element) => {
    const children = (element as HTMLSlotElement).assignedElements?.() ?? element.children;
    return [...(isTabStop(element) ? [element] : []), ...tabStopsOf(children)];
  });
}

/** Makes an element one Tab stop to a dialog around it, which hears only of the Tab that leaves it. */
export function joinFocusTrap(shadow: ShadowRoot): Stop | undefined {
  const { host } = shadow;
  if (!lineageOf(host).some((element) => element.matches(DIALOG))) return;

  function keydown(event: KeyboardEvent) {
    if (event.key !== 'Tab') return;
    const stops = tabStopsOf(shadow.children);
    const edge = stops.at(event.shiftKey ? 0 : -1);
    if (edge && edge !== event.target) event.stopPropagation();
  }

  // The shadow root delegates focus, so this adds no stop of its own.
  const hasOwnIndex = host.hasAttribute('tabindex');
  if (!hasOwnIndex) host.setAttribute('tabindex', '0');
  return stopAll(listen(shadow, { keydown }), () => {
    if (!hasOwnIndex) host.removeAttribute('tabindex');
  });
}
