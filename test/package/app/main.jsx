import { toText } from 'grid-arcade/engine';
import 'grid-arcade/styles.css';
import { StrictMode, version } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { App } from './App.tsx';

const props = JSON.parse(new URLSearchParams(location.search).get('props'));
const root = document.getElementById('root');
const app = (
  <StrictMode>
    <App {...props} onMount={(handle) => (window.game = handle)} />
  </StrictMode>
);
if (root.hasChildNodes()) hydrateRoot(root, app);
else createRoot(root).render(app);

// What the tests read. It works alike in every browser's driver.
window.reactVersion = version;
window.faults = [];
const logError = console.error;
console.error = (...parts) => (window.faults.push(parts.join(' ')), logError(...parts));
addEventListener('error', ({ message }) => window.faults.push(message));
addEventListener('unhandledrejection', ({ reason }) => window.faults.push(`${reason}`));
window.look = () => {
  const { phase, frame } = window.game.getState();
  const { tick, status } = frame;
  return { phase, tick, scores: status.scores, board: toText(frame) };
};
