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

const { easy, medium, hard } = snakePilots;

/** You are blue. This rival is short-sighted, and often misses its turn. */
export const Easy: Story = { args: { preset: 'duel', pilots: [null, easy] } };

/** You are blue. This rival finds food from afar, but can be trapped. */
export const Medium: Story = { args: { preset: 'duel', pilots: [null, medium] } };

/** You are blue. This rival looks for a way out before each move. */
export const Hard: Story = { args: { preset: 'duel', pilots: [null, hard] } };

/** Left alone, the pilot fills the board. */
export const WatchItPlay: Story = {
  args: { pilots: [hard], columns: 10, rows: 10, speed: 3, autoStart: true },
};
