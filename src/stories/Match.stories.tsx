import type { Meta, StoryObj } from '@storybook/react-vite';
import { MatchGame } from 'grid-arcade';
import { goods, mooncrumb } from './brand/mooncrumb.js';

/** Swap neighbours to line up three. */
const meta = { title: 'Match/Presets', component: MatchGame, tags: ['props'] } satisfies Meta<
  typeof MatchGame
>;
export default meta;

type Story = StoryObj<typeof meta>;

/** One minute. Four in a line, a corner or five leave a special piece. */
export const Timed: Story = { args: { sound: true } };

/** Twenty moves, and no clock. */
export const Relaxed: Story = { args: { preset: 'relaxed' } };

/** The first six of a list of images are the pieces. */
export const Branded: Story = {
  args: { labels: { title: 'Baker’s dozen' }, theme: { ...mooncrumb, tiles: { item: goods } } },
};
