import type { PlaneKinds } from '../../engine/games/plane/state.js';
import { planeLooks } from '../../looks/plane/art.js';
import type { BoardArt } from '../boards/layer.js';
import { planeLayers } from './layers.js';

/** How the plane game looks, sounds and speaks, for `<Replay>` and for layouts of your own. */
export const planeArt: BoardArt<PlaneKinds> = {
  ...planeLooks,
  layers: planeLayers,
};
