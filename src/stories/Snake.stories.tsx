import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame } from 'grid-arcade';

/** A preset is a named set of rules, and any prop overrides it. The `renderer` control draws any as DOM. */
const meta = {
  title: 'Snake/Presets',
  component: SnakeGame,
  tags: ['props'],
} satisfies Meta<typeof SnakeGame>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Eat, grow, and do not bite yourself. Steer with the arrow keys or WASD, or swipe. */
export const Modern: Story = {};

/** Rising speed, a bonus, portals and rising walls together. */
export const Arcade: Story = { args: { preset: 'arcade' } };

/** Nothing kills, the edges wrap, and there is always food near. */
export const Zen: Story = { args: { preset: 'zen' } };

/** Two players who grow fast: one has WASD, the other the arrow keys. */
export const Duel: Story = { args: { preset: 'duel' } };

/** Slow, wide and drawn in text, as in a terminal. */
export const Console: Story = { args: { preset: 'console' } };

/** Outlined squares on a large board whose edges wrap. */
export const EasyX: Story = { name: 'EasyX', args: { preset: 'easyx' } };

/** As EasyX, but the opposite direction swaps head and tail. */
export const Train: Story = { args: { preset: 'train' } };
