import type { Meta, StoryObj } from '@storybook/react-vite';
import { MemoryGame } from 'grid-arcade';
import { goods, mooncrumb } from './brand/mooncrumb.js';

/** Turn cards to find pairs. */
const meta = { title: 'Memory/Presets', component: MemoryGame, tags: ['props'] } satisfies Meta<
  typeof MemoryGame
>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Eight pairs in a minute. A miss that memory would have avoided resets the multiplier. */
export const Timed: Story = { args: { sound: true } };

/** Ten pairs in a minute and a half. */
export const Large: Story = { args: { preset: 'large' } };

/** No clock: the fewest tries score most. */
export const Relaxed: Story = { args: { preset: 'relaxed' } };

/** A list of images is what the cards show, and `emblem` is on their backs. */
export const Branded: Story = {
  args: {
    labels: { title: 'Two of everything' },
    theme: { ...mooncrumb, tiles: { item: goods, emblem: '🌙' } },
  },
};
