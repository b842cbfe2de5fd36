import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame } from 'grid-arcade';
import { file } from './brand/mooncrumb.js';
import { snakePilots } from './code/pilots.js';

/** Restyle single tiles with `theme`, or the whole game with CSS. */
const meta = {
  title: 'Themes/Your own',
  component: SnakeGame,
  args: { attract: snakePilots.medium, columns: 14, rows: 14, length: 8, foods: 3 },
} satisfies Meta<typeof SnakeGame>;
export default meta;

type Story = StoryObj<typeof meta>;

/** `colors` recolours the game's own art. The colours that you leave out suit the board. */
export const Colours: Story = {
  args: { theme: { colors: { board: '#fff1e6', player: '#0b7a75', food: '#d6336c' } } },
};

/** A colour can be given twice, for a site with a dark mode. Try the switch in the toolbar. */
export const LightAndDark: Story = {
  args: {
    theme: {
      colors: {
        board: { light: '#ffeef4', dark: '#2a1420' },
        player: { light: '#b0205a', dark: '#ff8fb8' },
      },
    },
  },
};

/** A tile can be any CSS colour, a character or an emoji. With a `body`, the snake is made of tiles. */
export const TilesAsEmoji: Story = {
  name: 'Colours and emoji as tiles',
  args: { theme: { tiles: { head: '🐸', body: '#3fa34d', food: '🍓' } } },
};

/** A tile can be an image's URL, or a list of looks of which each food keeps one. */
export const TilesAsImages: Story = {
  args: { theme: { tiles: { food: [file('croissant.svg'), file('doughnut.svg'), '🍒'] } } },
};

/** `background` takes a colour, a CSS gradient or an image. */
export const Background: Story = {
  args: {
    theme: { background: 'linear-gradient(#06304f, #0a6a78)', colors: { board: '#084d63' } },
  },
};

/** A transparent board lets the page through. */
export const TransparentBoard: Story = {
  args: { className: 'dotted', theme: { colors: { board: 'transparent' } } },
  parameters: {
    css: `
      .dotted {
        background: radial-gradient(#8886 2px, transparent 3px) 0 0 / 22px 22px;
      }
    `,
  },
};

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
