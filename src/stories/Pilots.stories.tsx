import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame } from 'grid-arcade';
import { snakePilots } from './code/pilots.js';

/** A pilot is a function that plays in place of a person. You are the blue snake. */
const meta = {
  title: 'Controls/Against the pilot',
  component: SnakeGame,
} satisfies Meta<typeof SnakeGame>;
export default meta;

type Story = StoryObj<typeof meta>;

const { medium, hard } = snakePilots;

/** You are blue. The `pilots` control has an easy, a medium and a hard rival. */
export const Duel: Story = { args: { preset: 'duel', pilots: [null, medium] } };

/** Left alone, the pilot fills the board. */
export const WatchItPlay: Story = {
  args: { pilots: [hard], columns: 10, rows: 10, speed: 3, autoStart: true },
};
