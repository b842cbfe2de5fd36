import type { Meta, StoryObj } from '@storybook/react-vite';
import { PlaneGame } from 'grid-arcade';

/** The arcade shooter, and two classics in console text. The `renderer` control draws any as DOM. */
const meta = { title: 'Plane/Presets', component: PlaneGame, tags: ['props'] } satisfies Meta<
  typeof PlaneGame
>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Waves, bosses and power-ups. Fly with the arrow keys or WASD and hold Space, or drag. */
export const Arcade: Story = { args: { sound: true } };

/** One enemy, one bullet, and no way to lose. */
export const Console: Story = { args: { preset: 'console' } };

/** As Console, but a press lights the whole column. */
export const Laser: Story = { args: { preset: 'laser' } };
