import { MemoryGame } from '../../components/games/MemoryGame.js';
import { memory, type MemoryKinds } from '../../engine/games/memory/memory.js';
import { memoryPilot } from '../../engine/games/memory/pilot.js';
import { defineGameElement } from '../defineGameElement.js';
import { onlyPilot } from '../names.js';
import type { GameElement } from '../types.js';

/** A game of pairs: turn two cards at a time. */
export type MemoryElement = GameElement<MemoryKinds>;

declare global {
  interface HTMLElementTagNameMap {
    'arcade-memory': MemoryElement;
  }
}

defineGameElement(memory, MemoryGame, onlyPilot(memoryPilot));
