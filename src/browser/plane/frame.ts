import type { Frame } from '../../engine/core/frame.js';
import type { Rules } from '../../engine/games/plane/options.js';
import type { PlaneState } from '../../engine/games/plane/state.js';

/** A frame of the shooter, which the parts that every board shares take as any other. */
export type PlaneFrame = Frame & { readonly state: PlaneState; readonly options: Rules };
