import '../tags/leaderboard.js';
import '../tags/memory.js';
import { playable } from '../../components/games/MemoryGame.js';
import { ship } from './shippedGames.js';

export { memoryPilot } from '../../engine/games/memory/pilot.js';
export * from './everyGame.js';

ship(playable);
