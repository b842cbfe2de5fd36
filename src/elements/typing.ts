import { isField } from '../browser/input/targets.js';
import { listen } from '../browser/listen.js';
import type { Stop } from '../session/lifetime.js';

/**
 * A page's shortcuts spare a field, but to them a key from a shadow root comes from its host. So
 * what is typed into a field there goes no further. A dialog around it still needs Tab and Escape.
 */
export function keepTyping(shadow: ShadowRoot): Stop {
  function keep(event: KeyboardEvent) {
    const target = event.target as Element;
    if (event.key === 'Tab' || event.key === 'Escape') return;
    if (shadow.contains(target) && isField(target)) event.stopPropagation();
  }

  return listen(shadow, { keydown: keep, keypress: keep, keyup: keep });
}
