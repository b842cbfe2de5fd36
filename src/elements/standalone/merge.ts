import '../tags/leaderboard.js';
import '../tags/merge.js';
import { playable } from '../../components/games/MergeGame.js';
import { ship } from './shippedGames.js';

export { mergePilot } from '../../engine/games/merge/pilot.js';
export * from './everyGame.js';

ship(playable);
