// A made-up campaign: pilots sign up and play through the real handler.
import { start, type Game, type Kinds, type Pilot } from 'grid-arcade/engine';
import type { ContestSettings, Mail } from 'grid-arcade/server';
import { askAs, MORE_RIVALS, playAs } from './demoContest.js';
import { createContestInPage, serveInPage } from './serveInPage.js';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** How many sign up on each day, up to today. */
const NEWCOMERS = [2, 5, 3, 2, 4, 7, 4, 3];

/** The longest game of a pilot. The clock moves on by half a minute for each. */
const LONGEST_MS = 20_000;
const MOST_TICKS = 600;

const addressOf = (name: string) => `${name.toLowerCase().replace(' ', '.')}@example.com`;

/** Serves a campaign that has run for a week and had a draw. `onMail` gets the mails to visitors. */
export async function serveCampaign<K extends Kinds>(
  address: string,
  settings: ContestSettings<K>,
  pilot: () => Pilot<K>,
  onMail?: (mail: Mail) => void,
) {
  const { game, options } = settings;
  const { tickMs } = start(game as unknown as Game, options).options;
  const longest = Math.min(MOST_TICKS, LONGEST_MS / tickMs);
  const madeUp = new Set(MORE_RIVALS.map(addressOf));
  let lagMs = 0;
  let mailedCode: string | undefined;

  function sendMail(mail: Mail) {
    if (madeUp.has(mail.to)) mailedCode = /\d{6}/.exec(mail.text)?.[0] ?? mailedCode;
    else onMail?.(mail);
  }

  const contest = createContestInPage({
    ...settings,
    now: () => Date.now() - lagMs,
    signUp: { terms: 'https://example.com/terms', optIns: { news: 'Send me offers' }, sendMail },
  });

  async function signUp(name: string, wantsNews: boolean) {
    const ask = askAs(name, contest.handler);
    await ask('sign-up', {
      email: addressOf(name),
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
      const ticks = (longest * (20 + ((games * 37) % 110))) / 130;
      const enter = await playAs(askAs(name, contest.handler), game, pilot(), ticks);
      lagMs -= games % 11 ? MINUTE_MS / 2 : 4 * MINUTE_MS;
      if (games % 6) await enter();
    }
    if (day === 4) await contest.draw({ winners: 2, reserves: 1, overall: true });
  }
  lagMs = 0;
  serveInPage(address, contest.handler);
}
