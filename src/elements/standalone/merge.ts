import { merge } from '../../engine/games/merge/merge.js';
import { mergeArt } from '../../looks/merge/art.js';
import '../tags/leaderboard.js';
import '../tags/merge.js';
import { ship } from './shippedGames.js';

export { mergePilot } from '../../engine/games/merge/pilot.js';
export * from './everyGame.js';

ship(merge, mergeArt);
