import { flyerArt } from '../../browser/flyer/art.js';
import { flyer } from '../../engine/games/flyer/flyer.js';
import '../tags/leaderboard.js';
import '../tags/flyer.js';
import { ship } from './shippedGames.js';

export { flyerPilot } from '../../engine/games/flyer/pilot.js';
export * from './everyGame.js';

ship(flyer, flyerArt);
