import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame } from 'grid-arcade';

/** Keys, swipes and gamepads work without any prop. These change how. */
const meta = {
  title: 'Controls/Keys and touch',
  component: SnakeGame,
} satisfies Meta<typeof SnakeGame>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Keys go by `event.code`, so they keep their place on every layout. */
export const RemappedKeys: Story = {
  args: { controls: { keys: { up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL' } } },
};

/** Two people share a keyboard, or each take a side of a phone. The survivor wins. */
export const TwoPlayers: Story = { args: { players: 2 } };

/** Buttons under the board, or beside it on a phone held sideways. With `pad: 'touch'` they show on touch screens only. */
export const OnScreenPad: Story = { name: 'On-screen pad', args: { controls: { pad: true } } };

/** Each key press is one move, and a screen reader hears what lies ahead. */
export const StepMode: Story = { args: { controls: { stepMode: true }, columns: 12, rows: 12 } };

/** `speed` changes the pace, also in mid-game, and leaves the rules alone. */
export const SlowSpeed: Story = { args: { speed: 0.4 } };
