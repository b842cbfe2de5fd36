import type { Meta, StoryObj } from '@storybook/react-vite';
import { ar, de, SnakeGame } from 'grid-arcade';

/** Sound is off unless you ask for it, and every visible or spoken string can be replaced. */
const meta = {
  title: 'Themes/Sound and language',
  component: SnakeGame,
} satisfies Meta<typeof SnakeGame>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The sounds are synthesised, so there is no file to host. The score bar gets a mute button. */
export const Sound: Story = { args: { sound: true, preset: 'arcade' } };

/** The `labels` control has every language that comes with the kit. All are model-translated. */
export const Translated: Story = { args: { labels: de, goal: 10 } };

/** In Arabic the bar and the screens read from right to left, and the board stays as it is. */
export const RightToLeft: Story = { args: { labels: ar, goal: 10 } };

/** A string is a template. Those that you leave out stay in English. */
export const YourOwnWords: Story = {
  args: { labels: { title: 'Orchard', play: 'Start picking', score: 'Apples: {score}' } },
};
