import { PlaneGame } from 'grid-arcade';
import { strafe } from '../../players.js';
import { kitPage } from '../kitPage.jsx';

export default kitPage(PlaneGame, strafe, { lives: 0 });
