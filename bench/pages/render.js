import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** Returns a function that renders an element into `container`: at once, or when React sees fit. */
export function rendererFor(container, atOnce = true) {
  const root = createRoot(container);
  return (element) => (atOnce ? flushSync(() => root.render(element)) : root.render(element));
}
