import '../tags/leaderboard.js';
import '../tags/flyer.js';
import { playable } from '../../components/games/FlyerGame.js';
import { ship } from './shippedGames.js';

export { flyerPilot } from '../../engine/games/flyer/pilot.js';
export * from './everyGame.js';

ship(playable);
