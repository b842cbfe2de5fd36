import type { Meta, StoryObj } from '@storybook/react-vite';
import { PlaneGame } from 'grid-arcade';
import { ace } from '../code/pilots.js';
import { file, mooncrumb } from './mooncrumb.js';

export default {
  title: 'Themes/A brand/Plane',
  component: PlaneGame,
  tags: ['!autodocs'],
} satisfies Meta;

/** Mooncrumb's first delivery of the day, against the alarm clocks. Images burst into pieces too. */
export const Plane: StoryObj<typeof PlaneGame> = {
  args: {
    sound: true,
    attract: ace,
    labels: { title: 'Early delivery' },
    theme: {
      ...mooncrumb,
      tiles: { plane: file('rocket.svg'), enemy: file('clock.svg'), life: file('cupcake.svg') },
      sounds: { hit: file('crunch.wav'), hurt: file('clatter.wav'), collect: file('bell.wav') },
    },
  },
};
