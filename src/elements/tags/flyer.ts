import { FlyerGame } from '../../components/games/FlyerGame.js';
import { flyer } from '../../engine/games/flyer/flyer.js';
import type { FlyerKinds } from '../../engine/games/flyer/state.js';
import { flyerPilot } from '../../engine/games/flyer/pilot.js';
import { defineGameElement } from '../defineGameElement.js';
import { onlyPilot } from '../names.js';
import type { GameElement } from '../types.js';

/** A flying game: tap to keep a bird in the air, through the gaps and past the items. */
export type FlyerElement = GameElement<FlyerKinds>;

declare global {
  interface HTMLElementTagNameMap {
    'arcade-flyer': FlyerElement;
  }
}

defineGameElement(flyer, FlyerGame, onlyPilot(flyerPilot));
