import { dropArt } from '../../browser/drop/art.js';
import { drop } from '../../engine/games/drop/drop.js';
import '../tags/leaderboard.js';
import '../tags/drop.js';
import { ship } from './shippedGames.js';

export { dropPilot } from '../../engine/games/drop/pilot.js';
export * from './everyGame.js';

ship(drop, dropArt);
