import type { Meta, StoryObj } from '@storybook/react-vite';
import { Game, lcdTheme } from 'grid-arcade';
import { written } from '../code/written.js';
import { blocks } from './blocks.js';
import { blocksArt } from './blocksArt.js';
import { bricks } from './bricks.js';
import { bricksArt } from './bricksArt.js';
import { lights } from './lights.js';
import { memory, memoryArt } from './memory.js';
import { merge, mergeArt } from './merge.js';
import { paddle } from './paddle.js';

// "Show code" puts each game's whole source above its use.
const sources = import.meta.glob<string>('./*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const games = { blocks, bricks, lights, memory, merge, paddle };
const extras = { blocksArt, bricksArt, memoryArt, mergeArt };
for (const [name, value] of Object.entries({ ...games, ...extras })) {
  // Art without a file of its own stands in its game's.
  written(value, name, sources[`./${name}.ts`] ?? sources[`./${name.replace('Art', '')}.ts`]);
}

/** A game is a plain object. `<Game>` gives it boards, screens, input, themes and replays. */
export default { title: 'Your own game/Examples', component: Game } satisfies Meta;

/** Taps and turns: no clock runs, except to turn two cards back. */
export const Memory: StoryObj = {
  args: { game: memory, art: memoryArt, cellSize: 104, sound: true },
};

const picture = (svg: string) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">${svg}</svg>`)}`;

/** A theme replaces the faces with a brand's images, or with emoji. Labels name them to a screen reader. */
export const MemoryWithOwnFaces: StoryObj = {
  args: {
    ...Memory.args,
    columns: 3,
    rows: 2,
    theme: {
      colors: { board: '#3b2418', panel: '#26160e', player: '#b4472f' },
      tiles: {
        face1: picture(
          '<path d="M3 7h11v5a5.5 5.5 0 0 1-11 0z" fill="#7a4526"/><path d="M14 8.5a3 3 0 0 1 0 6M7 5V2m3 3V2" fill="none" stroke="#7a4526" stroke-width="1.4"/>',
        ),
        face2: picture(
          '<g fill="none"><circle cx="10" cy="10" r="5.5" stroke="#d9a05b" stroke-width="6.5"/><circle cx="10" cy="10" r="5" stroke="#ea6a9a" stroke-width="4"/></g>',
        ),
        face3: picture(
          '<path d="M6 10h8l-4 9z" fill="#d9a05b"/><path d="M5 10.5a5.6 5.6 0 1 1 10 0z" fill="#58b894"/>',
        ),
      },
    },
    labels: { face1: 'Coffee', face2: 'Doughnut', face3: 'Ice cream' },
  },
};

/** One swipe is one move, and any move can be undone. The numbers are text on sprites that slide. */
export const Merge: StoryObj = { args: { game: merge, art: mergeArt, cellSize: 104, sound: true } };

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

/** The guide's first step: a whole game in twenty lines. */
export const Paddle: StoryObj = { args: { game: paddle, cellSize: 40, columns: 12 } };

/** The guide's puzzle: taps, turns and undo in under forty lines. Put every lamp out. */
export const Lights: StoryObj = { args: { game: lights, cellSize: 64 } };
