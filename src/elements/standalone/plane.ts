import * as themeParts from '../../looks/themes/onPlane.js';
import '../tags/leaderboard.js';
import '../tags/plane.js';
import * as shared from './onPlane.js';
import { playable } from '../../components/games/PlaneGame.js';
import { ship } from './shippedGames.js';

export { planePilot } from '../../engine/games/plane/pilot.js';
export * from './everyGame.js';

ship(playable);
Object.assign(shared.festivePlane, themeParts.festivePlane);
Object.assign(shared.paperPlane, themeParts.paperPlane);
Object.assign(shared.pixelPlane, themeParts.pixelPlane);
