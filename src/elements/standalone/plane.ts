import '../tags/plane.js';

export { planePilot } from '../../engine/games/plane/pilot.js';
export * from './everyGame.js';
