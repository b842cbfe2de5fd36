import type { Meta, StoryObj } from '@storybook/react-vite';
import { DoodleGame, neonTheme } from 'grid-arcade';

const meta = { title: 'Games/Doodle', component: DoodleGame } satisfies Meta<typeof DoodleGame>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Outlined squares and a blue pen. Space lifts the pen, C changes colour, Delete clears, V saves. */
export const Classic: Story = {};

/** Large cells, a slower pen and an on-screen pad suit a finger. An empty theme follows the page. */
export const ForPhones: Story = {
  args: { columns: 24, rows: 24, tickMs: 180, cellSize: 22, theme: {}, controls: { pad: true } },
};

/** Any theme recolours the inks, in the saved picture too. */
export const Neon: Story = {
  args: { columns: 40, rows: 30, cellSize: 16, theme: neonTheme, smooth: true },
};
