import { PlaneGame } from 'grid-arcade';
import { CROWDED_PLANE, strafe } from '../../players.js';
import { kitPage } from '../kitPage.jsx';

export default kitPage(PlaneGame, strafe, CROWDED_PLANE);
