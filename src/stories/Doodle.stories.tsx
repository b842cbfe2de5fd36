import type { Meta, StoryObj } from '@storybook/react-vite';
import { DoodleGame, neonTheme } from 'grid-arcade';

/** A drawing toy: steer a pen that keeps moving, and save the picture. */
const meta = { title: 'Doodle/Presets', component: DoodleGame, tags: ['props'] } satisfies Meta<
  typeof DoodleGame
>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Outlined squares and a blue pen. Space lifts the pen, C changes colour, Delete clears, V saves. */
export const Classic: Story = {};

/** Classic, drawn as elements that CSS can reach. */
export const ClassicOnDom: Story = { name: 'Classic on DOM', args: { renderer: 'dom' } };

/** Large cells, a slower pen and an on-screen pad suit a finger. An empty theme follows the page. */
export const ForPhones: Story = {
  args: { columns: 24, rows: 24, tickMs: 180, cellSize: 22, theme: {}, controls: { pad: true } },
};

/** Any theme recolours the inks, in the saved picture too. */
export const Neon: Story = {
  args: { columns: 40, rows: 30, cellSize: 16, theme: neonTheme, smooth: true },
};
