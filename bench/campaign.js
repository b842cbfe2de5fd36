// Times sign-up, the dashboard, a draw and live leaderboards among a million players. Build the package first.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { snake } from '../dist/engine/index.js';
import { createContest, toNodeListener } from '../dist/server/index.js';
import { fixed, judged, table } from './harness/table.js';
import { addCrowd, onBothDatabases } from './server/crowd.js';
import { time, waitsDuring } from './server/timing.js';

const { values } = parseArgs({ options: { players: { type: 'string', default: '1000000' } } });
const PLAYERS = Number(values.players);
const SIGN_UPS = 300;
const CSV_ROWS = 200_000;
const SCREENS = 1000;
const POLL_MS = 3500;
const POLLS = 4;

const password = crypto.randomUUID();

function open(database) {
  const mails = new Map();
  const contest = createContest({
    game: snake,
    database,
    rewards: [{ score: 1, codes: Array.from({ length: 10_000 }, (_, i) => `NEW-${i}`) }],
    signUp: { terms: '/terms', sendMail: ({ to, text }) => mails.set(to, /\d{6}/.exec(text)[0]) },
    dashboard: { password },
    address: () => 'here',
    limits: { playerRate: 1e9, addressRate: 1e9, networkMails: 1e9 },
  });
  async function send(request) {
    const init = { method: 'POST', body: JSON.stringify(request) };
    const answer = await (await contest.handler(new Request('http://localhost/', init))).json();
    if (answer.refused) throw new Error(answer.reason);
    return answer;
  }
  async function signUp() {
    const key = crypto.randomUUID();
    const email = `${key}@example.com`;
    await send({ action: 'sign-up', key, email, consent: 'Yes', optIns: [] });
    await send({ action: 'confirm', key, code: mails.get(email) });
  }
  return { contest, send, signUp };
}

/** The share of a core that the server takes while the screens poll. The first round warms it up. */
async function coreShareOfScreens(handler) {
  const server = createServer(toNodeListener(handler)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const args = [server.address().port, SCREENS, POLL_MS, POLLS + 2];
  const screens = fork(new URL('server/screens.js', import.meta.url), args);
  const exited = once(screens, 'exit');
  await sleep(2 * POLL_MS);
  const before = process.cpuUsage();
  const ms = await time(() => sleep(POLLS * POLL_MS));
  const { user, system } = process.cpuUsage(before);
  if ((await exited)[0]) throw new Error('The screens failed.');
  server.close();
  return (user + system) / 1000 / ms;
}

const rows = new Map();
const note = (name, figure) => rows.set(name, [...(rows.get(name) ?? []), figure]);

await onBothDatabases(async (_, database) => {
  const { contest, send, signUp } = open(database);
  const read = () => send({ action: 'read' });
  await read();
  await addCrowd(database, PLAYERS, true);
  const { token } = await send({ action: 'log-in', password });
  const call = (name, ...args) => send({ action: 'organise', token, call: name, args });

  const jobs = {
    "the dashboard's first page": () =>
      Promise.all([
        call('stats'),
        call('leaderboard', { limit: 25 }),
        call('rewards', { status: 'held', limit: 25 }),
        call('draws'),
      ]),
    'a draw': () => call('draw', { winners: 3, reserves: 2 }),
    'the newest players': () => call('players', { limit: 25 }),
    'a search that finds nobody': () => call('players', { search: 'nobody', limit: 25 }),
    [`a CSV of ${fixed(CSV_ROWS, 0)} entries`]: () => contest.csv('entries', { limit: CSV_ROWS }),
  };
  for (const [name, job] of Object.entries(jobs)) {
    const targetMs = name.includes('CSV') ? Infinity : 2000;
    let ms;
    const [, slowest] = await waitsDuring(read, async () => (ms = await time(job)));
    note(
      `${name}: ms; the slowest other request`,
      `${judged(fixed(ms, 0), ms <= targetMs)}; ${judged(fixed(slowest, 0), slowest <= 100)}`,
    );
  }

  const signUpMs = await time(async () => {
    for (let i = 0; i < SIGN_UPS; i++) await signUp();
  });
  note('confirmed sign-ups a second, one at a time', fixed((1000 * SIGN_UPS) / signUpMs, 0));
  const share = await coreShareOfScreens(contest.handler);
  note(
    `${fixed(SCREENS, 0)} live leaderboards: share of a core`,
    judged(fixed(share, 3), share < 0.1),
  );
  await contest.close();
});

console.log(
  table(
    `A campaign of ${fixed(PLAYERS, 0)} players (targets: 2,000 ms for a job other than a CSV, 100 ms for other requests, 0.1 of a core)`,
    ['', 'SQLite', 'PostgreSQL'],
    [...rows].map(([name, figures]) => [name, ...figures]),
  ),
);
