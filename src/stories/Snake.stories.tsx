import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame } from 'grid-arcade';

/** A preset is a named set of rules, and any prop overrides it. Each plays on a canvas or as DOM. */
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

/** Modern, drawn as elements that CSS can reach. */
export const ModernOnDom: Story = { name: 'Modern on DOM', args: { renderer: 'dom' } };

/** Arcade, drawn as elements that CSS can reach. */
export const ArcadeOnDom: Story = {
  name: 'Arcade on DOM',
  args: { preset: 'arcade', renderer: 'dom' },
};

/** Zen, drawn as elements that CSS can reach. */
export const ZenOnDom: Story = { name: 'Zen on DOM', args: { preset: 'zen', renderer: 'dom' } };

/** Duel, drawn as elements that CSS can reach. */
export const DuelOnDom: Story = { name: 'Duel on DOM', args: { preset: 'duel', renderer: 'dom' } };

/** Console, drawn as elements that CSS can reach. */
export const ConsoleOnDom: Story = {
  name: 'Console on DOM',
  args: { preset: 'console', renderer: 'dom' },
};

/** EasyX, drawn as elements that CSS can reach. */
export const EasyXOnDom: Story = {
  name: 'EasyX on DOM',
  args: { preset: 'easyx', renderer: 'dom' },
};

/** Train, drawn as elements that CSS can reach. */
export const TrainOnDom: Story = {
  name: 'Train on DOM',
  args: { preset: 'train', renderer: 'dom' },
};
