import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame } from 'grid-arcade';
import { snake, snakePilot } from 'grid-arcade/engine';
import { record } from '../replays/record.js';

/** `ghost` races a recorded game on its seed and by its rules. Neither it nor `challenge` needs a server. */
export default { title: 'Contests/Ghosts', component: SnakeGame } satisfies Meta;

/** The faint snake is the recording, and the bar has its score to beat. */
export const Ghost: StoryObj = { args: { ghost: record(snake, { seed: 7 }, snakePilot(), 160) } };

/** The end screen shares a link to the page. Whoever opens it races that game. */
export const ChallengeLink: StoryObj = { args: { challenge: true } };
