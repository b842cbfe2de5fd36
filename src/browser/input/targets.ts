import { windowOf } from '../listen.js';
import { isWithin, lineageOf, wayTo } from '../tree.js';

/** A direction on the screen, as a scroll has one. */
export type Axis = 'x' | 'y';

/**
 * What a finger has landed on. In the game's box: a button of the `pad`, another `button` of the
 * kit's, the rest of the kit's `surface`, or a `child` of the site's. Around the box: the `page`.
 * In either: a site's `link` or button, or a `widget`, such as a field, that needs all its gestures.
 */
export type TargetKind = 'pad' | 'button' | 'surface' | 'child' | 'page' | 'link' | 'widget';

/** The buttons of the pad. */
export const PAD_BUTTON = '.ga-pad [data-action]';

const PRESSABLE = 'a[href],button,summary,label,[role=button],[role=link]';
const WIDGET = 'dialog,[role*=dialog],[role=menu],[role=slider],[role=listbox],[data-game]';

const styleOf = (element: Element) => windowOf(element).getComputedStyle(element);
const isKits = (element: Element) => element.matches('.ga,[class^="ga-"],.ga-stage svg');

/** Whether an element is a button that the kit has drawn. */
export const isKitButton = (element: Element) => element.matches('button') && isKits(element);

/** Whether an element takes typing, or has keys and gestures of its own. */
export const isField = (element: Element) =>
  (element as HTMLElement).isContentEditable ||
  element.matches('input,textarea,select,audio,video');

/** The link or button that an element is a part of. */
export const pressableOf = (root: Element, target: Element) =>
  wayTo(root, target).find((element) => element.matches(PRESSABLE)) as HTMLElement | undefined;

/** Whether an element's script follows fingers along an axis, as a carousel's does. It says so in CSS. */
function followsFingers(element: Element, axis: Axis): boolean {
  if (isKits(element) || element.matches('html,body')) return false;
  const { touchAction } = styleOf(element);
  return !!touchAction && !new RegExp(`auto|manipulation|pan-${axis}`).test(touchAction);
}

/** Whether an element has more along an axis than it shows, and can be scrolled to it. */
export function scrolls(element: Element, axis: Axis): boolean {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight, ownerDocument } = element;
  const unseen = axis === 'x' ? scrollWidth - clientWidth : scrollHeight - clientHeight;
  const overflowOf = (box: Element) => styleOf(box)[axis === 'x' ? 'overflowX' : 'overflowY'];
  if (unseen <= 1) return false;
  if (element !== ownerDocument.scrollingElement) return /auto|scroll/.test(overflowOf(element));
  // The page scrolls unless its root says otherwise, or leaves it to a body that does.
  const overflow = overflowOf(element);
  return !/hidden|clip/.test(overflow === 'visible' ? overflowOf(ownerDocument.body) : overflow);
}

/** Whether a swipe along an axis from an element would scroll something, or move a carousel or a drawer. */
export function movesHost(from: Element, axis: Axis, isTouch: boolean): boolean {
  for (const element of lineageOf(from)) {
    if (followsFingers(element, axis) || (isTouch && scrolls(element, axis))) return true;
    if (element.hasAttribute('data-fullscreen')) return false;
  }
  const host = windowOf(from);
  if (host.frameElement) return movesHost(host.frameElement, axis, isTouch);
  // Of a page from another origin around this one, nothing is known but that pages are long.
  const mayScroll = axis === 'y' && host !== host.top;
  return isTouch && (mayScroll || (host.visualViewport?.scale ?? 1) > 1);
}

/** Sorts the element under a finger. */
export function kindOf(root: Element, target: Element): TargetKind {
  const way = wayTo(root, target);
  const isInside = isWithin(root, target);
  const pressable = pressableOf(root, target);
  if (way.some((element) => isField(element) || element.matches(WIDGET))) return 'widget';
  if (pressable && isInside && pressable.matches(PAD_BUTTON)) return 'pad';
  if (pressable) return isInside && isKitButton(pressable) ? 'button' : 'link';
  if (!isInside) return 'page';
  if (isKits(target) || target.closest('.ga-view,.ga-score')) return 'surface';
  const hasGestures = (element: Element) =>
    (['x', 'y'] as const).some((axis) => followsFingers(element, axis) || scrolls(element, axis));
  return way.some(hasGestures) ? 'widget' : 'child';
}
