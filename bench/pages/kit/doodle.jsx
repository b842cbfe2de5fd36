import { DoodleGame } from 'grid-arcade';
import { fillBoard } from '../../players.js';
import { kitPage } from '../kitPage.jsx';

export default kitPage(DoodleGame, fillBoard);
