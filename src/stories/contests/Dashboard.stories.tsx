import type { Meta, StoryObj } from '@storybook/react-vite';
import { ContestDashboard } from 'grid-arcade';
import { snake, snakePilot } from 'grid-arcade/engine';
import { mooncrumb } from '../brand/mooncrumb.js';
import { BigScreen } from './BigScreen.js';
import bigScreenCode from './BigScreen.tsx?raw';
import { serveCampaign } from './demoCampaign.js';
import { demoCodes, MORE_RIVALS, once, serveDemo } from './demoContest.js';

/**
 * Two pages for whoever runs a campaign: `<ContestDashboard>`, and a live `<Leaderboard>` for a wall.
 * Here the real handler runs inside the page, so every button works and a reload starts afresh.
 */
export default {
  title: 'Contests/Dashboard',
  tags: ['page', 'no-game'],
  parameters: { controls: { disable: true } },
} satisfies Meta;

const code = `import { ContestDashboard } from 'grid-arcade';
import 'grid-arcade/styles.css';

export default function Page() {
  return <ContestDashboard contest="/api/contest" />;
}
`;

const DEMO_PASSWORD = 'made-up-campaign';

const campaign = {
  game: snake,
  period: 'daily' as const,
  closes: new Date(Date.now() + 7 * 86_400_000),
  dashboard: { password: DEMO_PASSWORD },
  rewards: [
    { score: 3, label: '10% off', codes: demoCodes('TEN') },
    { score: 7, label: 'A free coffee', codes: demoCodes('CUP').slice(0, 12) },
  ],
};

/** A campaign in its second week. Its data is made up: the players are pilots, named after snakes. */
export const Dashboard: StoryObj = {
  loaders: once(() => serveCampaign('/api/dashboard', campaign, snakePilot)),
  render: () => (
    <>
      <p>
        All of this data is made up. The password is <code>{DEMO_PASSWORD}</code>.
      </p>
      <ContestDashboard contest="/api/dashboard" />
    </>
  ),
  parameters: { docs: { source: { code } } },
};

const ENTRY_EVERY_MS = 4000;

const serveWall = once(() =>
  serveDemo(
    '/api/wall',
    { game: snake },
    { pilot: snakePilot, ticks: 200, names: MORE_RIVALS.slice(0, 20) },
  ),
);

/** `live` follows the entries as they come, and `qr` invites onlookers to play. The players are pilots. */
export const OnAWall: StoryObj = {
  name: 'Big screen',
  loaders: serveWall,
  async beforeEach() {
    const { served: addRival } = await serveWall();
    function enterOne() {
      const name = MORE_RIVALS[Math.floor(Math.random() * MORE_RIVALS.length)]!;
      void addRival(name, snakePilot(), 100 + 300 * Math.random());
    }
    const timer = setInterval(enterOne, ENTRY_EVERY_MS);
    return () => clearInterval(timer);
  },
  render: () => <BigScreen theme={mooncrumb} />,
  parameters: { docs: { source: { code: bigScreenCode } } },
};
