import type { Stop } from '../../session/lifetime.js';
import { listen } from '../listen.js';
import { wayTo } from '../tree.js';
import { keepFromHost } from './host.js';
import { scrolls } from './targets.js';

/** Lets the wheel scroll what can be scrolled in an element. A page's smooth scrolling would take it. */
export function keepWheel(root: Element): Stop {
  function wheel(event: WheelEvent) {
    const target = event.target as Element;
    const way = [...wayTo(root, target), root];
    if (way.some((element) => scrolls(element, 'y'))) keepFromHost(event, root, target);
  }

  return listen(root, { wheel }, { passive: true });
}
