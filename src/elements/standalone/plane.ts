import { planeArt } from '../../browser/plane/art.js';
import { plane } from '../../engine/games/plane/plane.js';
import '../tags/leaderboard.js';
import '../tags/plane.js';
import { ship } from './shippedGames.js';

export { planePilot } from '../../engine/games/plane/pilot.js';
export * from './everyGame.js';

ship(plane, planeArt);
