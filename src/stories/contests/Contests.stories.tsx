import type { Meta, StoryObj } from '@storybook/react-vite';
import { plane, planePilot, snake, snakePilot } from 'grid-arcade/engine';
import { demoCodes, once, serveDemo } from './demoContest.js';
import { PlaneContest } from './PlaneContest.js';
import planeCode from './PlaneContest.tsx?raw';
import { Podium } from './Podium.js';
import podiumCode from './Podium.tsx?raw';
import { SnakeContest } from './SnakeContest.js';
import snakeCode from './SnakeContest.tsx?raw';

/**
 * `contest` ranks each game on your server, and `<Leaderboard>` shows the ranks. Here the real
 * handler runs inside the page, so no request leaves it and a reload starts afresh.
 */
export default {
  title: 'Contests/Leaderboard',
  parameters: { controls: { disable: true } },
  decorators: (Story) => (
    <div style={{ display: 'grid', gap: 16, maxWidth: 460, margin: 'auto' }}>
      <Story />
    </div>
  ),
} satisfies Meta;

const DAY_MS = 86_400_000;
const snakes = { pilot: snakePilot, ticks: 330 };

/** Play a game, give a name, and watch or race any row. */
export const Contest: StoryObj = {
  loaders: once(() => serveDemo('/api/contest', { game: snake }, snakes)),
  render: () => <SnakeContest />,
  parameters: { docs: { source: { code: snakeCode } } },
};

/** Five games a day, a closing date, and codes that are earned in mid-game at 2 and at 10. */
export const Campaign: StoryObj = {
  loaders: once(() =>
    serveDemo('/api/campaign', {
      game: snake,
      period: 'daily',
      attempts: 5,
      closes: new Date(Date.now() + 7 * DAY_MS),
      maxPauseMs: 120_000,
      rewards: [
        { score: 2, label: '10% off', codes: demoCodes('TEN') },
        { score: 10, label: 'A free coffee', codes: demoCodes('CUP') },
      ],
    }),
  ),
  render: () => <SnakeContest contest="/api/campaign" />,
  parameters: { docs: { source: { code: snakeCode } } },
};

/** Any game can have a contest. The leaderboard takes the same theme, and the site knows the name. */
export const Themed: StoryObj = {
  loaders: once(() => serveDemo('/api/plane', { game: plane }, { pilot: planePilot, ticks: 880 })),
  render: () => <PlaneContest />,
  parameters: { docs: { source: { code: planeCode } } },
};

/** `useContest` gives the standings as data. */
export const OwnLayout: StoryObj = {
  loaders: once(() => serveDemo('/api/podium', { game: snake }, snakes)),
  render: () => <Podium />,
  parameters: { docs: { source: { code: podiumCode } } },
};
