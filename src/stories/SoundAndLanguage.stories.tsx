import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame, zhHans, zhHant } from 'grid-arcade';

/** Sound is off unless you ask for it, and every visible or spoken string can be replaced. */
const meta = {
  title: 'Themes/Sound and language',
  component: SnakeGame,
} satisfies Meta<typeof SnakeGame>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The sounds are synthesised, so there is no file to host. The score bar gets a mute button. */
export const Sound: Story = { args: { sound: true, preset: 'arcade' } };

/** `zhHans` has the strings of every game. `lang` tells screen readers. */
export const SimplifiedChinese: Story = { args: { labels: zhHans, lang: 'zh-Hans' } };

/** `zhHant` has the strings of every game. `lang` tells screen readers. */
export const TraditionalChinese: Story = { args: { labels: zhHant, lang: 'zh-Hant' } };

/** A string is a template. Those that you leave out stay in English. */
export const YourOwnWords: Story = {
  args: { labels: { title: 'Orchard', play: 'Start picking', score: 'Apples: {score}' } },
};
