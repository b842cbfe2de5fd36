import { createRoot } from 'react-dom/client';

/** React's first render, of one word. It is over as soon as it has begun. */
export default (root) => ({
  render: () => createRoot(root).render(<p>Play</p>),
  phase: () => 'over',
});
