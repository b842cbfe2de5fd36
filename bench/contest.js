// Times a contest's handler on both databases, among a million players. Build the package first.
// For one core, the database's included: taskset -c 0 node bench/contest.js
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { sql } from 'kysely';
import { createGameStore, plane, snake, snakePilot, toShareCode } from '../dist/engine/index.js';
import { connect } from '../dist/server/database/connect.js';
import { createContest } from '../dist/server/index.js';
import { startPostgres } from '../scripts/postgres.js';
import { fixed, judged, table } from './harness/table.js';
import { drag, onlyTurning } from './players.js';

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

/** How many different scores the crowd has. A rank costs more with more, and a shooter has the most. */
const SCORES = 20_000;

/** The width of the contest's own bands of scores. With another, the crowd would not be counted. */
const BAND = 128;

const token = () => crypto.randomUUID();

/** Puts the crowd on the snake's leaderboard, most of it near the bottom, without playing its games. */
async function addCrowd(database) {
  const connection = connect(database, console.error);
  const crowd = sql`with recursive crowd(n) as
    (select 1 union all select n + 1 from crowd where n < ${sql.lit(PLAYERS)})`;
  const share = sql`(n * 1.0 / ${sql.lit(PLAYERS)})`;
  const band = sql.lit(BAND);
  const statements = [
    sql`${crowd} insert into arcade_players (contest, player, name, banned)
      select 'snake', 'player-' || n, 'Player ' || n, 0 from crowd`,
    sql`${crowd} insert into arcade_bests (contest, period, player, minus_score, entered_at, entry)
      select 'snake', 'all-time', 'player-' || n,
        0 - round(${share} * ${share} * ${share} * ${sql.lit(SCORES)}), n, 'entry-' || n from crowd`,
    sql`insert into arcade_tallies (contest, period, width, score, players)
      select 'snake', 'all-time', 0, 0 - minus_score, count(*) from arcade_bests group by 4`,
    sql`insert into arcade_tallies (contest, period, width, score, players)
      select 'snake', 'all-time', ${band}, cast(score as integer) / ${band} * ${band}, sum(players)
      from arcade_tallies group by 4`,
  ];
  // PostgreSQL would have done this by itself while the crowd grew.
  if (database.startsWith('postgres')) statements.push(sql`vacuum analyze`);
  for (const statement of statements) await connection.use((db) => statement.execute(db));
  await connection.close();
}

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
    const replay = toShareCode(store.getReplay());
    return () => send(player, { action: 'enter', attempt, replay });
  }

  return { send, play, close: contest.close };
}

async function time(run) {
  const begin = performance.now();
  await run();
  return performance.now() - begin;
}

async function inTurn(count, make) {
  const results = [];
  for (let i = 0; i < count; i++) results.push(await make(i));
  return results;
}

function middleAndWorst(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return [sorted[sorted.length >> 1], sorted.at(-1)];
}

async function entriesASecond(entries) {
  const count = entries.length;
  async function sendOn() {
    while (entries.length) await entries.pop()();
  }
  return (1000 * count) / (await time(() => Promise.all(Array.from({ length: AT_ONCE }, sendOn))));
}

/** How long others wait for a leaderboard, from when they would have asked, while `work` is done. */
async function readsDuring(site, work) {
  const GAP_MS = 5;
  let isDone = false;
  const read = () => sleep(GAP_MS).then(() => site.send('reader', { action: 'read' }));
  const waits = [];
  async function readOn() {
    while (!isDone) waits.push((await time(read)) - GAP_MS);
  }
  await Promise.all([readOn(), work().finally(() => (isDone = true))]);
  return middleAndWorst(waits);
}

async function measureSnake(database) {
  const site = open({ game: snake, database });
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

const folder = mkdtempSync(join(tmpdir(), 'grid-arcade-bench-'));
const postgres = await startPostgres();
const snakeRows = [];
const shooterRows = [];
try {
  const databases = { SQLite: join(folder, 'contest.sqlite'), PostgreSQL: postgres.address };
  for (const [name, database] of Object.entries(databases)) {
    await addCrowd(database);
    snakeRows.push([name, ...(await measureSnake(database))]);
    shooterRows.push([name, ...(await measureShooter(database))]);
  }
} finally {
  await postgres.stop();
  rmSync(folder, { recursive: true });
}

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
