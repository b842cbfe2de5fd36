// The build puts this in place of the themes' parts for the shooter, which would be in every game's script.
import type * as all from '../../looks/themes/onPlane.js';
import { pageWide } from '../../session/pageWide.js';

/** Empty until the shooter's script fills them, for the themes of all the page's scripts. */
export const { festivePlane, paperPlane, pixelPlane } = pageWide<Record<keyof typeof all, object>>(
  'themes on the plane',
  () => ({ festivePlane: {}, paperPlane: {}, pixelPlane: {} }),
);
