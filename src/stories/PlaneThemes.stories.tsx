import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  consoleTheme,
  festiveTheme,
  lcdTheme,
  neonTheme,
  outlineTheme,
  paperTheme,
  pixelTheme,
  PlaneGame,
} from 'grid-arcade';
import { ace } from './code/pilots.js';

/** The same themes dress the shooter. */
const meta = { title: 'Themes/On the plane', component: PlaneGame } satisfies Meta<
  typeof PlaneGame
>;
export default meta;

type Story = StoryObj<typeof meta>;

/** A fir tree against gingerbread men, over a snowy village. */
export const Festive: Story = { args: { theme: festiveTheme, attract: ace } };

/** A paper plane over a page of doodles. */
export const Paper: Story = { args: { theme: paperTheme, attract: ace } };

/** Eight-bit invaders among the stars. */
export const Pixel: Story = { args: { theme: pixelTheme, attract: ace } };

/** Enemies as bright outlines. */
export const Neon: Story = { args: { theme: neonTheme, attract: ace } };

/** Dark figures on green glass. */
export const Lcd: Story = { name: 'LCD', args: { theme: lcdTheme, attract: ace } };

/** Characters in flight. */
export const Console: Story = { args: { theme: consoleTheme, attract: ace } };

/** The arcade's art on black. */
export const Outline: Story = { args: { theme: outlineTheme, attract: ace } };
