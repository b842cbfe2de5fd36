import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** Returns a function that renders an element into `container` at once. */
export function rendererFor(container) {
  const root = createRoot(container);
  return (element) => flushSync(() => root.render(element));
}
