import { MAX_SIDE } from '../../engine/core/options.js';
import { checkSameOptions, readReplay } from '../../engine/replay/open.js';
import { resumeReplay } from '../../engine/replay/resume.js';
import type { GameStore } from '../../engine/store/store.js';

/** Loads a saved game into a mounted one. The board is laid out for its props, so the rules must agree. */
export function continueGame(store: GameStore, saved: unknown): void {
  const { game, options } = store.getState().frame;
  const { replay, recorded } = readReplay(saved, game, {});
  checkSameOptions(recorded, options);
  // These are the site's own rules, so they need no limit.
  resumeReplay(store, replay, { maxCells: MAX_SIDE ** 2, maxSprites: Number.MAX_SAFE_INTEGER });
}
