// A made-up campaign for the dashboard's story: pilots sign up and play through the real handler.
import { snake, snakePilot } from 'grid-arcade/engine';
import { askAs, demoCodes, MORE_RIVALS, playAs } from './demoContest.js';
import { createContestInPage, serveInPage } from './serveInPage.js';

/** The demo's password, which its story shows. */
export const DEMO_PASSWORD = 'made-up-campaign';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** How many sign up on each day, up to today. */
const NEWCOMERS = [2, 5, 3, 2, 4, 7, 4, 3];

/** Serves a campaign that has run for a week, with a daily leaderboard, two rewards and a draw. */
export async function serveCampaign(address: string) {
  let lagMs = 0;
  let mailedCode: string | undefined;
  const contest = createContestInPage({
    game: snake,
    period: 'daily',
    closes: new Date(Date.now() + 7 * DAY_MS),
    now: () => Date.now() - lagMs,
    dashboard: { password: DEMO_PASSWORD },
    signUp: {
      terms: 'https://example.com/terms',
      optIns: { news: 'Send me offers' },
      sendMail: ({ text }) => (mailedCode = /\d{6}/.exec(text)?.[0]),
    },
    rewards: [
      { score: 3, label: '10% off', codes: demoCodes('TEN') },
      { score: 7, label: 'A free coffee', codes: demoCodes('CUP').slice(0, 12) },
    ],
  });

  async function signUp(name: string, wantsNews: boolean) {
    const ask = askAs(name, contest.handler);
    const email = `${name.toLowerCase().replace(' ', '.')}@example.com`;
    await ask('sign-up', {
      email,
      consent: 'I accept the terms.',
      optIns: wantsNews ? ['news'] : [],
    });
    await ask('confirm', { code: mailedCode });
    await ask('name', { name });
  }

  let members = 0;
  let games = 0;
  for (const [day, newcomers] of NEWCOMERS.entries()) {
    lagMs = (NEWCOMERS.length - 1 - day) * DAY_MS + 40 * MINUTE_MS;
    members += newcomers;
    for (const [index, name] of MORE_RIVALS.slice(0, members).entries()) {
      const isNew = index >= members - newcomers;
      if (isNew) await signUp(name, index % 3 > 0);
      if (isNew ? index % 7 === 6 : (index + day) % 3 > 0) continue;
      games++;
      // Some games are left, and some are paused for long enough to be marked.
      const enter = await playAs(
        askAs(name, contest.handler),
        snake,
        snakePilot(),
        20 + ((games * 37) % 110),
      );
      lagMs -= games % 11 ? MINUTE_MS / 2 : 4 * MINUTE_MS;
      if (games % 6) await enter();
    }
    if (day === 4) await contest.draw({ winners: 2, reserves: 1, overall: true });
  }
  lagMs = 0;
  serveInPage(address, contest.handler);
}
