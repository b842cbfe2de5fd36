import type { Frame } from '../../engine/core/frame.js';
import type { Rules } from '../../engine/games/plane/options.js';
import type { PlaneKinds } from '../../engine/games/plane/state.js';

/** A frame of the shooter, whose options have all been filled in. */
export type PlaneFrame = Omit<Frame<PlaneKinds>, 'options'> & { readonly options: Rules };
