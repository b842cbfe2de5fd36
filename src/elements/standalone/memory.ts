import { memory } from '../../engine/games/memory/memory.js';
import { memoryArt } from '../../looks/memory/art.js';
import '../tags/leaderboard.js';
import '../tags/memory.js';
import { ship } from './shippedGames.js';

export { memoryPilot } from '../../engine/games/memory/pilot.js';
export * from './everyGame.js';

ship(memory, memoryArt);
