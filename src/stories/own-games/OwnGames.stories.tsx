import type { Meta, StoryObj } from '@storybook/react-vite';
import { Game, lcdTheme } from 'grid-arcade';
import { written } from '../code/written.js';
import { blocks } from './blocks.js';
import { blocksArt } from './blocksArt.js';
import { bricks } from './bricks.js';
import { bricksArt } from './bricksArt.js';
import { lights } from './lights.js';
import { lightsArt } from './lightsArt.js';
import { paddle } from './paddle.js';

// "Show code" puts each game's whole source above its use.
const sources = import.meta.glob<string>('./*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const games = { blocks, bricks, lights, paddle };
const extras = { blocksArt, bricksArt, lightsArt };
for (const [name, value] of Object.entries({ ...games, ...extras })) {
  written(value, name, sources[`./${name}.ts`]);
}

/** A game is a plain object. `<Game>` gives it boards, screens, input, themes and replays. */
export default { title: 'Your own game/Examples', component: Game } satisfies Meta;

/** Three walls to break. Catch a gift for two more balls; hits in a row are worth more. */
export const Bricks: StoryObj = {
  args: { game: bricks, art: bricksArt, cellSize: 26, sound: true },
};

/** Fill rows to clear them. On a phone, swipe to move and tap to turn, or use the pad. */
export const Blocks: StoryObj = {
  args: { game: blocks, art: blocksArt, cellSize: 26, controls: { pad: 'touch' }, sound: true },
};

/** Rules alone: the tiles are drawn from their glyphs, and the strings are the kit's. */
export const WithoutArt: StoryObj = { args: { game: bricks, cellSize: 26 } };

/** Themes, the DOM board and the game's own options need no further code. */
export const Themed: StoryObj = {
  args: { game: blocks, art: blocksArt, cellSize: 22, theme: lcdTheme, renderer: 'dom', level: 5 },
};

/** The guide's puzzle: taps, turns and undo in under forty lines. Its art explains it. */
export const Lights: StoryObj = { args: { game: lights, art: lightsArt, cellSize: 72 } };

/** Not yet a game: the guide begins with this paddle, and Bricks is built on it. */
export const Paddle: StoryObj = {
  name: 'Guide, step 1: a paddle',
  args: {
    game: paddle,
    cellSize: 40,
    columns: 12,
    art: { scoreless: true },
    labels: {
      title: 'Step 1: a paddle',
      instructions: 'Move it with {steer}. Bricks adds a ball.',
      touchInstructions: 'Drag it. Bricks adds a ball.',
      play: 'Try it',
    },
  },
};
