import type { Meta, StoryObj } from '@storybook/react-vite';
import { MergeGame } from 'grid-arcade';
import { goods, mooncrumb } from './brand/mooncrumb.js';

/** Slide and merge equal tiles. */
const meta = { title: 'Merge/Presets', component: MergeGame, tags: ['props'] } satisfies Meta<
  typeof MergeGame
>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Reach 128 in 90 moves. Moves that merge, one after another, raise the multiplier. */
export const Sprint: Story = { args: { sound: true } };

/** No goal and no limit: play until the board is full. */
export const Endless: Story = { args: { preset: 'endless' } };

/** A list of images is the ladder, from its lowest rung. */
export const Branded: Story = {
  args: {
    labels: { title: 'From grain to cake' },
    theme: { ...mooncrumb, tiles: { item: goods } },
  },
};
