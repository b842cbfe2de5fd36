// Times a contest's handler on both databases, among a million players. Build the package first.
// For one core, the database's included: taskset -c 0 node bench/contest.js
import { parseArgs } from 'node:util';
import { createGameStore, plane, snake, snakePilot, toShareCode } from '../dist/engine/index.js';
import { createContest } from '../dist/server/index.js';
import { fixed, judged, table } from './harness/table.js';
import { drag, onlyTurning } from './players.js';
import { addCrowd, onBothDatabases } from './server/crowd.js';
import { middleAndWorst, time, waitsDuring } from './server/timing.js';

const { values } = parseArgs({
  options: {
    players: { type: 'string', default: '1000000' },
    entries: { type: 'string', default: '1000' },
  },
});
const PLAYERS = Number(values.players);
const ENTRIES = Number(values.entries);

const MINUTE = 60_000;
const AT_ONCE = 8;
const READS = 100;

const token = () => crypto.randomUUID();

function open(settings) {
  let aheadMs = 0;
  const contest = createContest({
    ...settings,
    player: ({ headers }) => ({ id: headers.get('Authorization') }),
    limits: { playerRate: 1e9 },
    now: () => Date.now() + aheadMs,
  });

  async function send(player, request) {
    const init = {
      method: 'POST',
      headers: { Authorization: player },
      body: JSON.stringify(request),
    };
    const answer = await (await contest.handler(new Request('http://localhost/', init))).json();
    if (answer.refused) throw new Error(answer.reason);
    return answer;
  }

  /** Plays a game as a new player, and returns the function that sends it in. */
  async function play(minutes, pilot) {
    const player = token();
    const { attempt, seed, rules } = await send(player, { action: 'start', nonce: token() });
    const store = createGameStore(settings.game, { ...rules.options, seed });
    for (let played = 0; played < minutes * MINUTE; store.step([pilot])) {
      const { tickMs, outcome } = store.getState().frame.status;
      if (outcome) return play(minutes, pilot);
      played += tickMs;
    }
    aheadMs += minutes * MINUTE;
    const replay = toShareCode({ ...store.getReplay(), piloted: undefined });
    return () => send(player, { action: 'enter', attempt, replay });
  }

  return { send, play, close: contest.close };
}

async function inTurn(count, make) {
  const results = [];
  for (let i = 0; i < count; i++) results.push(await make(i));
  return results;
}

async function entriesASecond(entries) {
  const count = entries.length;
  async function sendOn() {
    while (entries.length) await entries.pop()();
  }
  return (1000 * count) / (await time(() => Promise.all(Array.from({ length: AT_ONCE }, sendOn))));
}

const readsDuring = (site, work) =>
  waitsDuring(() => site.send('reader', { action: 'read' }), work);

async function measureSnake(database) {
  const site = open({ game: snake, database });
  await site.send('reader', { action: 'read' });
  await addCrowd(database, PLAYERS);
  const games = (count) => inTurn(count, () => site.play(1, onlyTurning(snakePilot())));
  await entriesASecond(await games(ENTRIES / 10));
  const rate = await entriesASecond(await games(ENTRIES));

  async function readAs(i) {
    const player = `player-${1 + Math.floor((i * PLAYERS) / READS)}`;
    const { me, standings } = await site.send(player, { action: 'read' });
    if (!me.rank || standings.players < PLAYERS) throw new Error('The crowd is not ranked.');
  }
  const reads = middleAndWorst(await inTurn(READS, (i) => time(() => readAs(i))));
  await site.close();
  return [
    judged(fixed(rate, 0), rate >= 200),
    ...reads.map((ms) => judged(fixed(ms, 1), ms <= 50)),
  ];
}

async function measureShooter(database) {
  const site = open({ game: plane, options: { lives: 0 }, database });
  const games = (count, minutes) => inTurn(count, () => site.play(minutes, drag));
  const rate = await entriesASecond(await games(Math.ceil(ENTRIES / 25), 1));
  const short = await games(AT_ONCE, 1);
  const [long] = await games(1, 10);
  const waits = [
    ...(await readsDuring(site, () => entriesASecond(short))),
    ...(await readsDuring(site, long)),
  ];
  await site.close();
  return [rate, ...waits].map((figure) => fixed(figure, 1));
}

const snakeRows = [];
const shooterRows = [];
await onBothDatabases(async (name, database) => {
  snakeRows.push([name, ...(await measureSnake(database))]);
  shooterRows.push([name, ...(await measureShooter(database))]);
});

console.log(
  [
    table(
      `Snake, among ${fixed(PLAYERS, 0)} players (targets: 200 entries a second, and 50 ms)`,
      ['', 'one-minute entries a second', 'top ten with my rank: median, ms', 'slowest, ms'],
      snakeRows,
    ),
    table(
      'The shooter, dragged on every tick, and how long a leaderboard takes meanwhile',
      [
        '',
        'one-minute entries a second',
        `beside ${AT_ONCE} of them: median, ms`,
        'slowest, ms',
        'beside a ten-minute one: median, ms',
        'slowest, ms',
      ],
      shooterRows,
    ),
  ].join('\n'),
);
