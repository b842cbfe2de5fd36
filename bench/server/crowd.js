// Fills a snake contest's tables with players, without playing their games.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';
import pg from 'pg';
import { startPostgres } from '../../scripts/postgres.js';

/** How many different scores the crowd has. A rank costs more with more, and a shooter has the most. */
const SCORES = 20_000;

/** The width of the contest's own bands of scores. With another, the crowd would not be counted. */
const BAND = 128;

const TWO_WEEKS_MS = 14 * 86_400_000;

/** Measures on an empty SQLite file and on an empty PostgreSQL server. */
export async function onBothDatabases(measure) {
  const folder = mkdtempSync(join(tmpdir(), 'grid-arcade-bench-'));
  const postgres = await startPostgres();
  try {
    await measure('SQLite', join(folder, 'contest.sqlite'));
    await measure('PostgreSQL', postgres.address);
  } finally {
    await postgres.stop();
    rmSync(folder, { recursive: true });
  }
}

async function execute(database, statements) {
  if (!database.startsWith('postgres')) {
    const file = new Sqlite(database);
    for (const statement of ['pragma cache_size = -1000000', ...statements]) file.exec(statement);
    file.exec('pragma wal_checkpoint(truncate)');
    return file.close();
  }
  const client = new pg.Client(database);
  await client.connect();
  // PostgreSQL would have done the last two by itself while the crowd grew.
  for (const statement of [...statements, 'vacuum analyze', 'checkpoint'])
    await client.query(statement);
  await client.end();
}

/**
 * Puts players on the leaderboard, most of them near the bottom. With `isCampaign`, each has also
 * signed up in the last two weeks, and has a game, an entry and a reward.
 */
export function addCrowd(database, players, isCampaign = false) {
  const insert = (table, columns, values) => `
    with recursive crowd(n) as (select 1 union all select n + 1 from crowd where n < ${players})
    insert into arcade_${table} (contest, player, ${columns})
    select 'snake', 'player-' || n, ${values} from crowd`;
  const share = `(n * 1.0 / ${players})`;
  const score = `round(${share} * ${share} * ${share} * ${SCORES})`;
  const at = `round(${Date.now() - TWO_WEEKS_MS} + ${share} * ${TWO_WEEKS_MS})`;
  const id = `'entry-of-thirty-two-signs-' || n`;
  const email = `'player' || n || '@example.com'`;

  const account = isCampaign ? `${email}, ${email}, ${at}, ${at}` : 'null, null, null, null';
  const ranked = [
    insert(
      'players',
      'name, banned, minus_joined_at, email, email_key, signed_up_at, first_played_at',
      `'Player ' || n, 0, 0 - ${at}, ${account}`,
    ),
    insert(
      'bests',
      'period, minus_score, entered_at, entry',
      `'all-time', 0 - ${score}, ${at}, ${id}`,
    ),
    `insert into arcade_tallies (contest, period, width, score, players)
      select 'snake', 'all-time', 0, 0 - minus_score, count(*) from arcade_bests group by 4`,
    `insert into arcade_tallies (contest, period, width, score, players)
      select 'snake', 'all-time', ${BAND}, cast(score as integer) / ${BAND} * ${BAND}, sum(players)
      from arcade_tallies group by 4`,
  ];
  const played = [
    insert('attempts', 'id, period, seed, started_at, refusals', `${id}, 'all-time', '', ${at}, 0`),
    insert(
      'entries',
      'id, period, score, finished, late, hidden, duration_ms, elapsed_ms, entered_at, fingerprint, replay',
      `${id}, 'all-time', ${score}, 1, 0, 0, 60000, 61000, ${at}, '', ''`,
    ),
    insert(
      'rewards',
      'score, attempt, earned_at, status, code',
      `1, ${id}, ${at}, 'given', 'CODE-' || n`,
    ),
  ];
  return execute(database, isCampaign ? [...ranked, ...played] : ranked);
}
