import { SnakeGame } from '../../components/games/SnakeGame.js';
import { snake } from '../../engine/games/snake/snake.js';
import type { SnakeKinds } from '../../engine/games/snake/state.js';
import * as levels from '../../engine/games/snake/levels.js';
import { snakePilot, type SnakePilotOptions } from '../../engine/games/snake/pilot/snakePilot.js';
import { defineGameElement } from '../defineGameElement.js';
import { byName, pilotsByName } from '../names.js';
import type { GameElement } from '../types.js';

/** Snake: eat, grow, and do not bite yourself. */
export type SnakeElement = GameElement<SnakeKinds>;

declare global {
  interface HTMLElementTagNameMap {
    'arcade-snake': SnakeElement;
  }
}

defineGameElement(snake, SnakeGame, {
  ...byName('level', levels),
  ...pilotsByName((strength) => snakePilot({ strength } as SnakePilotOptions)),
});
