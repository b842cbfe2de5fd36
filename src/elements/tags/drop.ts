import { DropGame } from '../../components/games/DropGame.js';
import { drop } from '../../engine/games/drop/drop.js';
import type { DropKinds } from '../../engine/games/drop/state.js';
import { dropPilot } from '../../engine/games/drop/pilot.js';
import { defineGameElement } from '../defineGameElement.js';
import { onlyPilot } from '../names.js';
import type { GameElement } from '../types.js';

/** A catching game: move a basket under falling goods and away from bombs, against the clock. */
export type DropElement = GameElement<DropKinds>;

declare global {
  interface HTMLElementTagNameMap {
    'arcade-drop': DropElement;
  }
}

defineGameElement(drop, DropGame, onlyPilot(dropPilot));
