import type { Meta, StoryObj } from '@storybook/react-vite';
import { Game, lcdTheme } from 'grid-arcade';
import { blocks } from './blocks.js';
import { blocksArt } from './blocksArt.js';
import { bricks } from './bricks.js';
import { bricksArt } from './bricksArt.js';
import { paddle } from './paddle.js';

export default { title: 'Your own game' } satisfies Meta;

/** Three walls to break. Catch a gift for two more balls; hits in a row are worth more. */
export const Bricks: StoryObj = {
  render: () => <Game game={bricks} art={bricksArt} cellSize={26} sound />,
};

/** Fill rows to clear them. On a phone, swipe to move and tap to turn, or use the pad. */
export const Blocks: StoryObj = {
  render: () => (
    <Game game={blocks} art={blocksArt} cellSize={26} controls={{ pad: 'touch' }} sound />
  ),
};

/** Rules alone: the tiles are drawn from their glyphs, and the strings are the kit's. */
export const WithoutArt: StoryObj = {
  render: () => <Game game={bricks} cellSize={26} />,
};

/** Themes, the DOM board and the game's own options need no further code. */
export const Themed: StoryObj = {
  render: () => (
    <Game game={blocks} art={blocksArt} cellSize={22} theme={lcdTheme} renderer="dom" level={5} />
  ),
};

/** The guide's first step: a whole game in twenty lines. */
export const Paddle: StoryObj = {
  render: () => <Game game={paddle} cellSize={40} columns={12} />,
};
