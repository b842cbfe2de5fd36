// A design's campaign as the settings of a server, and as the files that serve it.
import type { ContestSettings, Mail } from 'grid-arcade/server';
import { literal, type Needs } from '../code/literal.js';
import { toCode } from '../code/toCode.js';
import { scriptOf, SCRIPTS, toPage } from '../code/toHtml.js';
import { written } from '../code/written.js';
import { ATTEMPTS, GAMES, PERIODS, type Design, type Rules } from './design.js';

/** Where the written pages find the written server. */
export const ADDRESS = '/api/contest';

/** A design's campaign with its defaults, if it has one and its game can be ranked. */
export function campaignOf({ name, campaign }: Design) {
  const { contest } = GAMES[name];
  if (!campaign || !contest) return undefined;
  const { period = PERIODS[0], attempts = ATTEMPTS[0], reward, scores } = campaign;
  const score = scores?.[name] ?? contest.score;
  return { period, attempts, score, label: reward?.trim() || '10% off', pilot: contest.pilot };
}

/** A campaign with its defaults. */
export type WholeCampaign = NonNullable<ReturnType<typeof campaignOf>>;

/** The settings that the trial in the page and the written server have in common. */
export function settingsOf(design: Design, campaign: WholeCampaign, options: Rules) {
  const { period, attempts, score, label } = campaign;
  return {
    game: GAMES[design.name].game,
    ...(Object.keys(options).length > 0 && { options }),
    period,
    ...(attempts > 0 && { attempts }),
    ...(attempts > 0 && period !== 'daily' && { attemptsPeriod: 'daily' as const }),
    rewards: [{ score, label, codes: ['YOUR-CODE-1', 'YOUR-CODE-2'] }],
  } satisfies ContestSettings;
}

/** The part of a server's settings that a design decides. */
export type Settings = ReturnType<typeof settingsOf>;

const PRIVATE_SETTINGS = {
  signUp: {
    terms: '/terms',
    optIns: { news: 'Send me offers' },
    sendMail: written((mail: Mail) => console.log(mail), 'console.log'),
  },
  dashboard: { password: written({}, 'process.env.DASHBOARD_PASSWORD') },
};

/** The start of a server's module, up to its `contest`. */
function contestCode(settings: Settings, fromServer: string) {
  const needs: Needs = { names: new Set(), definitions: new Set() };
  const code = literal({ ...settings, ...PRIVATE_SETTINGS }, needs);
  return `import { ${[...needs.names].sort().join(', ')} } from 'grid-arcade/engine';
import { ${fromServer} } from 'grid-arcade/server';

// Mails are printed in the terminal, with the code to sign up.
// Players are stored in contest.sqlite. Keep it out of git, and
// delete it after a trial or a change of rules.
// To go live, put in your codes and the opt-in's words, write the
// page /terms, give sendMail a function that sends, and set what
// your host needs: see "Hosts" in the package's docs/contests.md.
const contest = createContest(${code});`;
}

/** The files that a campaign needs beside its game's page in Next.js, by path. */
export const nextFiles = (settings: Settings) => ({
  'app/api/contest/route.ts': `// Beside grid-arcade: npm install libsql
// In .env.local, set DASHBOARD_PASSWORD to 12 characters or more.
${contestCode(settings, 'createContest')}

export const POST = contest.handler;
`,
  'app/dashboard/page.tsx': toCode('ContestDashboard', { contest: ADDRESS }),
});

/** The files that a campaign needs beside its game's plain page, by path. */
export const nodeFiles = (settings: Settings) => ({
  'server.mjs': `// Beside grid-arcade: npm install libsql express
// With a password of 12 characters or more, run:
// DASHBOARD_PASSWORD=… node server.mjs
import express from 'express';
${contestCode(settings, 'createContest, toNodeListener')}

express()
  .all('${ADDRESS}', toNodeListener(contest.handler))
  .use('/${SCRIPTS}', express.static('node_modules/${SCRIPTS}'))
  .use(express.static('public', { extensions: ['html'] }))
  .listen(3000, 'localhost')
  .on('listening', () => console.log('http://localhost:3000'));
`,
  'public/dashboard.html': toPage(
    'Dashboard',
    `<script src="${scriptOf('dashboard')}"></script>
<arcade-dashboard contest="${ADDRESS}"></arcade-dashboard>
`,
  ),
});
