import { match } from '../../engine/games/match/match.js';
import { matchArt } from '../../looks/match/art.js';
import '../tags/leaderboard.js';
import '../tags/match.js';
import { ship } from './shippedGames.js';

export { matchPilot } from '../../engine/games/match/pilot.js';
export * from './everyGame.js';

ship(match, matchArt);
