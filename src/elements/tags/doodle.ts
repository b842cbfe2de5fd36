import { DoodleGame } from '../../components/games/DoodleGame.js';
import { doodle } from '../../engine/games/doodle/doodle.js';
import type { DoodleKinds } from '../../engine/games/doodle/state.js';
import { defineGameElement } from '../defineGameElement.js';
import type { GameElement } from '../types.js';

/** A drawing toy: steer a pen that keeps moving, and save the picture. */
export type DoodleElement = GameElement<DoodleKinds>;

declare global {
  interface HTMLElementTagNameMap {
    'arcade-doodle': DoodleElement;
  }
}

defineGameElement(doodle, DoodleGame);
