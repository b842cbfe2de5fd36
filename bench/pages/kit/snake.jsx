import { SnakeGame } from 'grid-arcade';
import { followRoute } from '../../players.js';
import { kitPage } from '../kitPage.jsx';

export default kitPage(SnakeGame, followRoute);
