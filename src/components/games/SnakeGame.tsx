'use client';
import { forwardRef } from 'react';
import { snake } from '../../engine/games/snake/snake.js';
import type { SnakeKinds } from '../../engine/games/snake/state.js';
import { Game, type BoundProps } from '../Game.js';
import type { GameHandle } from '../hooks/useGame.js';
import { snakeArt, squaresArt, textArt } from '../../browser/snake/art.js';

/** What a leaderboard or the dashboard needs to play this game's entries back. */
export const playable = { game: snake, art: snakeArt };

/** The props of `<SnakeGame>`. */
export type SnakeGameProps = BoundProps<SnakeKinds>;

function artOf(preset: SnakeGameProps['preset']) {
  if (preset === 'easyx' || preset === 'train') return squaresArt;
  return preset === 'console' ? textArt : snakeArt;
}

/** Snake: eat, grow, and do not bite yourself. A classic preset comes with its own look. */
export const SnakeGame = /* @__PURE__ */ forwardRef<GameHandle<SnakeKinds>, SnakeGameProps>(
  function SnakeGame(props, ref) {
    const art = artOf(props.preset);
    const { cellSize = art === squaresArt ? 10 : undefined, smooth = art === snakeArt } = props;
    return <Game {...props} {...{ cellSize, smooth, art, ref }} game={snake} />;
  },
);
