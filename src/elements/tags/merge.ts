import { MergeGame } from '../../components/games/MergeGame.js';
import { merge, type MergeKinds } from '../../engine/games/merge/merge.js';
import { mergePilot } from '../../engine/games/merge/pilot.js';
import { defineGameElement } from '../defineGameElement.js';
import { onlyPilot } from '../names.js';
import type { GameElement } from '../types.js';

/** A sliding puzzle: merge equal tiles to climb a ladder of numbers or pictures. */
export type MergeElement = GameElement<MergeKinds>;

declare global {
  interface HTMLElementTagNameMap {
    'arcade-merge': MergeElement;
  }
}

defineGameElement(merge, MergeGame, onlyPilot(mergePilot));
