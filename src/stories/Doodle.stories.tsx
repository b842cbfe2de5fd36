import type { Meta, StoryObj } from '@storybook/react-vite';
import { DoodleGame, neonTheme } from 'grid-arcade';

/** A drawing toy: draw by hand or steer a pen that keeps moving, and save the picture. */
const meta = { title: 'Doodle/Presets', component: DoodleGame, tags: ['props'] } satisfies Meta<
  typeof DoodleGame
>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Drag to draw, or steer the pen with the arrow keys. The tools undo, erase and save. */
export const Classic: Story = {};

/** Large cells suit a finger, and an empty theme follows the page. The drawing survives a reload. */
export const Sketchpad: Story = {
  args: { columns: 24, rows: 24, cellSize: 22, theme: {}, storageKey: 'sketchpad', autoSave: true },
};

/** An on-screen pad steers a slower pen. */
export const WithAPad: Story = {
  name: 'With a pad',
  args: { columns: 24, rows: 24, tickMs: 180, cellSize: 22, theme: {}, controls: { pad: true } },
};

/** Any theme recolours the inks, in the saved picture too. */
export const Neon: Story = {
  args: { columns: 40, rows: 30, cellSize: 16, theme: neonTheme, smooth: true },
};
