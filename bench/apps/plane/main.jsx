import { PlaneGame } from 'grid-arcade';
import 'grid-arcade/styles.css';
import { createRoot } from 'react-dom/client';

createRoot(document.getElementById('root')).render(<PlaneGame />);
