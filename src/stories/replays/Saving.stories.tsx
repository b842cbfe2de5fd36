import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame } from 'grid-arcade';
import { snake, snakePilot } from 'grid-arcade/engine';
import { DailyChallenge as Challenge } from './DailyChallenge.js';
import code from './DailyChallenge.tsx?raw';
import { record } from './record.js';

/** A saved game is a replay too, and so is the proof of a score. */
const meta = { title: 'Replays/Saving', component: SnakeGame } satisfies Meta<typeof SnakeGame>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Play a little, then reload the page: the game is where you left it. */
export const AutoSave: Story = {
  args: { storageKey: 'auto-save-story', autoSave: true, edges: 'wrap' },
};

/** `resume` continues a saved game, here one that a pilot began. */
export const Resume: Story = { args: { resume: record(snake, { seed: 7 }, snakePilot(), 400) } };

/** Everybody gets the same game all day. Play it: the result is checked as a server would, and shown again. */
export const DailyChallenge: Story = {
  render: () => <Challenge />,
  parameters: { controls: { disable: true }, docs: { source: { code } } },
};
