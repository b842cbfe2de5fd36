import { PlaneGame } from '../../components/games/PlaneGame.js';
import { plane } from '../../engine/games/plane/plane.js';
import type { PlaneKinds } from '../../engine/games/plane/state.js';
import { planePilot } from '../../engine/games/plane/pilot.js';
import { defineGameElement } from '../defineGameElement.js';
import { onlyPilot } from '../names.js';
import type { GameElement } from '../types.js';

/** A shooter with waves, bosses and power-ups. */
export type PlaneElement = GameElement<PlaneKinds>;

declare global {
  interface HTMLElementTagNameMap {
    'arcade-plane': PlaneElement;
  }
}

defineGameElement(plane, PlaneGame, onlyPilot(planePilot));
