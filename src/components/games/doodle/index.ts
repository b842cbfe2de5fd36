export { doodleArt } from './art.js';
export { DoodleGame, type DoodleGameProps } from './DoodleGame.js';
