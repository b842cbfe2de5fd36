/** An element and those around it, nearest first, through slots and out of shadow roots. */
export function lineageOf(start: Element | null | undefined): Element[] {
  if (!start) return [];
  const host = (start.parentNode as ShadowRoot | null)?.host;
  return [start, ...lineageOf(start.assignedSlot ?? start.parentElement ?? host)];
}

/** As `contains`, but through slots and shadow roots. */
export const isWithin = (root: Element, element: Element | null | undefined) =>
  lineageOf(element).includes(root);

/** The elements from one up to a game's root, or up to what holds them both. Neither end is among them. */
export function wayTo(root: Element, from: Element): Element[] {
  const around = lineageOf(root);
  return lineageOf(from).filter((element) => !around.includes(element));
}

/** The element that has focus, however deep in open shadow roots. */
export function focusedIn({ activeElement }: DocumentOrShadowRoot): Element | null {
  return (activeElement?.shadowRoot && focusedIn(activeElement.shadowRoot)) ?? activeElement;
}

/** The element that an event at the window is meant for, also in a closed shadow root around a game. */
export function targetOf(event: KeyboardEvent | PointerEvent, root: Element): Element {
  const [seen] = event.composedPath() as Element[];
  if (!seen?.matches) return root.ownerDocument.documentElement;
  const tree = root.getRootNode() as ShadowRoot;
  if (seen !== tree.host) return seen;
  const inner =
    'clientX' in event ? tree.elementFromPoint(event.clientX, event.clientY) : tree.activeElement;
  return inner ?? seen;
}
