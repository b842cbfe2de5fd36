'use client';
import { forwardRef } from 'react';
import { snake } from '../../../engine/games/snake/snake.js';
import type { SnakeKinds } from '../../../engine/games/snake/state.js';
import { Game, type BoundProps } from '../../Game.js';
import type { GameHandle } from '../../hooks/useGame.js';
import { consoleTheme } from '../../themes/console.js';
import { outlineTheme } from '../../themes/outline.js';
import { snakeArt } from './art.js';

/** The props of `<SnakeGame>`. */
export type SnakeGameProps = BoundProps<SnakeKinds>;

/** Snake: eat, grow, and do not bite yourself. A classic preset comes with its own look. */
export const SnakeGame = /* @__PURE__ */ forwardRef<GameHandle<SnakeKinds>, SnakeGameProps>(
  function SnakeGame(props, ref) {
    const inText = props.preset === 'console';
    const inSquares = props.preset === 'easyx' || props.preset === 'train';
    const {
      theme = inText ? consoleTheme : inSquares ? outlineTheme : undefined,
      cellSize = inSquares ? 10 : undefined,
      smooth = !inText && !inSquares,
    } = props;
    const art = inText
      ? { ...snakeArt, labels: { ...snakeArt.labels, againHint: 'Play again? (Y/N)' } }
      : inSquares
        ? { ...snakeArt, squares: { ...snakeArt.squares, food: 'food' } }
        : snakeArt;
    return <Game {...props} {...{ theme, cellSize, smooth, art, ref }} game={snake} />;
  },
);
