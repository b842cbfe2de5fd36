// The themes' parts for the shooter. Of the standalone scripts, only the shooter's carries them.
export { festivePlane } from './festivePlane.js';
export { paperPlane } from './paperPlane.js';
export { pixelPlane } from './planePixels.js';
