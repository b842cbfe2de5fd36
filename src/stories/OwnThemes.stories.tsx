import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame } from 'grid-arcade';
import { snakePilots } from './code/pilots.js';

/** Restyle single tiles with `theme`, or the whole game with CSS. */
const meta = {
  title: 'Themes/Your own',
  component: SnakeGame,
  args: { attract: snakePilots.medium, columns: 14, rows: 14, length: 8, foods: 3 },
} satisfies Meta<typeof SnakeGame>;
export default meta;

type Story = StoryObj<typeof meta>;

const COIN = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20" width="64" height="64">' +
    '<circle cx="10" cy="10" r="8" fill="gold" stroke="peru" stroke-width="2"/>' +
    '<path d="M10 6v8" stroke="peru" stroke-width="2" stroke-linecap="round"/></svg>',
)}`;

/** `colors` recolours the game's own art. The colours that you leave out suit the board. */
export const Colours: Story = {
  args: { theme: { colors: { board: '#fff1e6', player: '#0b7a75', food: '#d6336c' } } },
};

/** A tile can be any CSS colour. */
export const TilesAsColours: Story = {
  args: { theme: { tiles: { head: '#7c3aed', body: '#a78bfa', food: 'tomato' } } },
};

/** A tile can be a character or an emoji. */
export const TilesAsEmoji: Story = {
  args: { theme: { tiles: { head: '🐸', body: '🟢', food: '🍓' } } },
};

/** A tile can be an image's URL. Until the image has loaded, the tile keeps its own look. */
export const TilesAsImages: Story = { args: { theme: { tiles: { food: COIN } } } };

/** Every colour is also a custom property, on both boards. Set them on the game or above it. */
export const CustomProperties: Story = {
  args: { className: 'sunset' },
  parameters: {
    css: `
      .sunset {
        --ga-board: #2d1b3d;
        --ga-pattern: #ffffff0a;
        --ga-panel: #44285c;
        --ga-text: #fff3e0;
        --ga-accent: #ffb347;
        --ga-onAccent: #2d1b3d;
        --ga-player: #ffb347;
        --ga-food: #ff6f91;
        --ga-font: Georgia, serif;
      }
    `,
  },
};

/** On the DOM board each tile is an element with `data-tile`, so any CSS applies. */
export const CssOnTheDomBoard: Story = {
  name: 'CSS on the DOM board',
  args: { renderer: 'dom', className: 'candy' },
  parameters: {
    css: `
      .candy {
        --ga-player: #e0457b;
      }
      .candy [data-tile='body'] {
        background: repeating-linear-gradient(45deg, #e0457b 0 6px, #ffd9e6 6px 12px);
      }
      .candy [data-tile='food'] {
        filter: drop-shadow(0 0 4px orange);
        rotate: 15deg;
      }
    `,
  },
};
