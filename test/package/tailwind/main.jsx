import './styles.js';
import { SnakeGame } from 'grid-arcade';
import { createRoot } from 'react-dom/client';

createRoot(document.getElementById('root')).render(
  <>
    <SnakeGame id="hidden" className="hidden w-80" />
    <SnakeGame
      id="shown"
      className="w-80"
      level={'oo@*..\n......\n......\n......'}
      screens={{ over: <p className="text-red-500">Red</p> }}
    />
    <p className="text-red-500">Outside</p>
  </>,
);
