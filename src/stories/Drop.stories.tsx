import type { Meta, StoryObj } from '@storybook/react-vite';
import { DropGame } from 'grid-arcade';
import { file, mooncrumb } from './brand/mooncrumb.js';

/** Catch the goods and avoid the bombs, for one minute. */
const meta = { title: 'Drop/Presets', component: DropGame, tags: ['props'] } satisfies Meta<
  typeof DropGame
>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Drag the basket, or use the arrow keys. Catches in a row raise the multiplier. */
export const Normal: Story = { args: { sound: true } };

/** Slower, and without bombs. */
export const Easy: Story = { args: { preset: 'easy' } };

/** One list of images is what falls. Any other tile can be an image too. */
export const Branded: Story = {
  args: {
    labels: { title: 'Fresh from the oven' },
    theme: {
      ...mooncrumb,
      tiles: {
        item: ['croissant.svg', 'cupcake.svg', 'doughnut.svg'].map(file),
        bomb: file('clock.svg'),
      },
    },
  },
};
