'use client';
import { useEffect, type RefObject } from 'react';
import { onTaken } from '../../browser/input/host.js';
import { useLatest } from './useLatest.js';

/** A native event with what React adds to one, as a handler on `root` would have got it. */
function asReactEvent(event: Event, root: HTMLElement): Event {
  const added: Record<PropertyKey, unknown> = {
    nativeEvent: event,
    currentTarget: root,
    isDefaultPrevented: () => event.defaultPrevented,
    isPropagationStopped: () => true,
    persist() {},
  };
  return new Proxy(event, {
    get(_, name) {
      const value = added[name] ?? Reflect.get(event, name);
      return typeof value === 'function' ? value.bind(event) : value;
    },
  });
}

/**
 * Calls a site's handlers on the root, such as `onKeyDown`, for the events that the game keeps from
 * the page. React listens above the game, so it hears of those no more than a carousel does.
 */
export function useTakenEvents(root: RefObject<HTMLElement | null>, attributes: object): void {
  const latest = useLatest(attributes);
  useEffect(() => {
    const element = root.current!;
    return onTaken(element, (event) => {
      const type = event.type === 'dblclick' ? 'doubleclick' : event.type;
      for (const wanted of [`on${type}capture`, `on${type}`]) {
        for (const [name, handler] of Object.entries(latest())) {
          if (name.toLowerCase() === wanted && handler) handler(asReactEvent(event, element));
        }
      }
    });
  }, [root, latest]);
}
