import '../tags/leaderboard.js';
import '../tags/drop.js';
import { playable } from '../../components/games/DropGame.js';
import { ship } from './shippedGames.js';

export { dropPilot } from '../../engine/games/drop/pilot.js';
export * from './everyGame.js';

ship(playable);
