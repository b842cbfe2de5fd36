import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame } from 'grid-arcade';
import { snakePilots } from '../code/pilots.js';
import { file, mooncrumb } from './mooncrumb.js';

export default {
  title: 'Themes/A brand/Snake',
  component: SnakeGame,
  tags: ['!autodocs'],
} satisfies Meta;

/** Mooncrumb is an invented night bakery. Its images, background, font and sounds are all props. */
export const Snake: StoryObj<typeof SnakeGame> = {
  args: {
    columns: 11,
    rows: 15,
    tickMs: 160,
    length: 5,
    foods: 4,
    goal: 15,
    sound: true,
    attract: snakePilots.medium,
    labels: { title: 'Mooncrumb', won: 'A full box!' },
    theme: {
      ...mooncrumb,
      tiles: { food: [file('croissant.svg'), file('doughnut.svg'), file('cupcake.svg')] },
      sounds: { eat: file('crunch.wav'), die: file('clatter.wav'), win: file('bell.wav') },
    },
  },
};
