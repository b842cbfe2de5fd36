export { planeArt } from './art.js';
export { PlaneGame, type PlaneGameProps } from './PlaneGame.js';
