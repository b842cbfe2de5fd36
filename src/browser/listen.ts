import type { Stop } from '../session/lifetime.js';

type Events = HTMLElementEventMap &
  WindowEventMap &
  DocumentEventMap &
  Record<'loadingdone', Event>;

/** Adds listeners by event name, and returns what removes them. */
export function listen(
  target: EventTarget | undefined,
  listeners: { [Type in keyof Events]?: (event: Events[Type]) => void },
  options?: AddEventListenerOptions,
): Stop {
  const entries = Object.entries(listeners) as [string, EventListener][];
  for (const [type, listener] of entries) target?.addEventListener(type, listener, options);
  return () => {
    for (const [type, listener] of entries) target?.removeEventListener(type, listener, options);
  };
}

/** The window that shows an element: an iframe's own, when the game is portalled into one. */
export const windowOf = (element: Element) => element.ownerDocument.defaultView ?? window;
