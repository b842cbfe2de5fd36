import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  consoleTheme,
  festiveTheme,
  lcdTheme,
  neonTheme,
  outlineTheme,
  paperTheme,
  pixelTheme,
  SnakeGame,
} from 'grid-arcade';
import { snakePilots } from './code/pilots.js';

/** A theme is plain data, and fits every game on both boards. */
const meta = { title: 'Themes/Built in', component: SnakeGame } satisfies Meta<typeof SnakeGame>;
export default meta;

type Story = StoryObj<typeof meta>;

const snake = { attract: snakePilots.medium, columns: 15, rows: 15, length: 12, foods: 4 };

/** Without a theme a game follows the page. Try the light and dark switch in the toolbar. */
export const Default: Story = { args: snake };

/** Baubles and gifts on a winter night. */
export const Festive: Story = { args: { theme: festiveTheme, ...snake } };

/** Folded fruit on squared paper. */
export const Paper: Story = { args: { theme: paperTheme, ...snake } };

/** Eight pixels a cell. */
export const Pixel: Story = { args: { theme: pixelTheme, ...snake } };

/** Bright lines on a night sky. */
export const Neon: Story = { args: { theme: neonTheme, ...snake } };

/** Dark blocks on the green glass of a handheld. */
export const Lcd: Story = { name: 'LCD', args: { theme: lcdTheme, ...snake } };

/** Every tile is a character, as in a terminal. */
export const Console: Story = { args: { theme: consoleTheme, ...snake } };

/** Outlined squares. */
export const Outline: Story = { args: { theme: outlineTheme, ...snake } };
