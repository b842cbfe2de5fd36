import type { Meta, StoryObj } from '@storybook/react-vite';
import { FlyerGame } from 'grid-arcade';
import { file, mooncrumb } from './brand/mooncrumb.js';

/** Tap to fly through the gaps, and collect what lies on the way. */
const meta = { title: 'Flyer/Presets', component: FlyerGame, tags: ['props'] } satisfies Meta<
  typeof FlyerGame
>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Thirty gates and three lives. Tap, click or press Space to flap. */
export const Normal: Story = { args: { sound: true } };

/** No finish, and narrower gaps. */
export const Endless: Story = { args: { preset: 'endless' } };

/** One list of images is what the bird collects. The bird and the posts take the theme's colours. */
export const Branded: Story = {
  args: {
    labels: { title: 'Early bird' },
    theme: {
      ...mooncrumb,
      tiles: { item: ['croissant.svg', 'cupcake.svg', 'doughnut.svg'].map(file) },
    },
  },
};
