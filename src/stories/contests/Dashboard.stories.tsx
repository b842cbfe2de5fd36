import type { Meta, StoryObj } from '@storybook/react-vite';
import { ContestDashboard } from 'grid-arcade';
import { DEMO_PASSWORD, serveCampaign } from './demoCampaign.js';
import { once } from './demoContest.js';

/**
 * `<ContestDashboard>` is for whoever runs a campaign, and needs no code. Here the real handler runs
 * inside the page, so every button works and a reload starts afresh.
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

/** A campaign in its second week. Its data is made up: the players are pilots, named after snakes. */
export const Dashboard: StoryObj = {
  loaders: once(() => serveCampaign('/api/dashboard')),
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
