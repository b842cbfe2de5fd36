import '../tags/leaderboard.js';
import '../tags/match.js';
import { playable } from '../../components/games/MatchGame.js';
import { ship } from './shippedGames.js';

export { matchPilot } from '../../engine/games/match/pilot.js';
export * from './everyGame.js';

ship(playable);
