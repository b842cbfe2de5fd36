import { SnakeGame } from 'grid-arcade';
import { goRound } from '../../players.js';
import { kitPage } from '../kitPage.jsx';

export default kitPage(SnakeGame, goRound, { edges: 'wrap' });
