import type { Meta, StoryObj } from '@storybook/react-vite';
import { DoodleGame } from 'grid-arcade';
import { file, mooncrumb } from './mooncrumb.js';

export default {
  title: 'Themes/A brand/Doodle',
  component: DoodleGame,
  tags: ['!autodocs'],
} satisfies Meta;

/** Draw with Mooncrumb's pastries: the drop in the row of tools takes the next one. */
export const Doodle: StoryObj<typeof DoodleGame> = {
  args: {
    columns: 12,
    rows: 15,
    tickMs: 260,
    cellSize: 44,
    sound: true,
    labels: { title: 'Fill the window' },
    theme: {
      ...mooncrumb,
      tiles: { ink: file('croissant.svg'), ink2: file('doughnut.svg'), ink3: file('cupcake.svg') },
      sounds: { color: file('crunch.wav'), clear: file('clatter.wav') },
    },
  },
};
