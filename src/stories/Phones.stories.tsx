import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame } from 'grid-arcade';
import { snakePilots } from './code/pilots.js';

/** A game fits its container and the window. These props go further, and are best tried on a phone. */
const meta = { title: 'Phones/Size and view', component: SnakeGame } satisfies Meta<
  typeof SnakeGame
>;
export default meta;

type Story = StoryObj<typeof meta>;

/** `fit` gives the board the columns and rows that fill its room. Turn the phone, or resize. */
export const Fit: Story = { args: { fit: true } };

/** On a touch screen, Play enters full screen. Elsewhere the button in the bar does. */
export const FullScreen: Story = { args: { fit: true, fullscreen: 'play' } };

/** `view` follows the head over a larger board. A marker at the edge points to food out of sight. */
export const Camera: Story = {
  args: {
    columns: 48,
    rows: 48,
    length: 10,
    foods: 24,
    portals: 3,
    view: { columns: 13, rows: 17 },
    attract: snakePilots.hard,
  },
};

/** A board whose cells would be too small to see gets a camera by itself. Try `view` at `whole`. */
export const HugeBoard: Story = { args: { columns: 200, rows: 200, length: 12, foods: 200 } };
