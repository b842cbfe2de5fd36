import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createContest } from 'grid-arcade/server';
import Sqlite from 'libsql';
import pg from 'pg';
import { describe, expect, inject, onTestFinished } from 'vitest';
import { clicker, clicks } from './clicker.js';

export const ADDRESS = 'https://shop.example/api/contest';
export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const token = () => crypto.randomUUID();

/** The headers of a visitor at an address. */
export const from = (address) => ({ 'X-Forwarded-For': address });

/** A request to the contest. Unless it has an address, it comes from the same one as all others. */
export const request = ({ headers, ...init } = {}) =>
  new Request(ADDRESS, { ...init, headers: { ...from('192.0.2.200'), ...headers } });

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'grid-arcade-contest-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function askPostgres(query, address = inject('postgres')) {
  const client = new pg.Client(address);
  await client.connect();
  try {
    return (await client.query(query)).rows;
  } finally {
    await client.end();
  }
}

export async function newPostgres() {
  const name = `contest_${token().slice(0, 8)}`;
  await askPostgres(`create database ${name}`);
  return new URL(name, inject('postgres')).href;
}

/** Runs a query on either database, beside the contest. */
export async function askDatabase(database, query) {
  if (database.startsWith('postgres')) return askPostgres(query, database);
  const statement = new Sqlite(database).prepare(query);
  return statement.reader ? statement.all() : statement.run();
}

/** Runs the same tests on both databases. `tests` gets a function that makes an empty one. */
export function onBothDatabases(tests) {
  describe('on SQLite', () => tests(async () => join(newFolder(), 'contest.sqlite')));
  describe.runIf(inject('postgres'))('on PostgreSQL', () => tests(newPostgres));
}

/**
 * A contest of the clicker, on a clock that the test moves. It begins on Wednesday 3 March 2027,
 * at noon UTC. Unless the test listens for errors itself, any error fails it.
 */
export function openContest(settings) {
  const clock = { now: Date.parse('2027-03-03T12:00Z') };
  const errors = [];
  const contest = createContest({
    game: clicker,
    database: ':memory:',
    now: () => clock.now,
    onError: (error) => errors.push(error),
    ...settings,
  });
  onTestFinished(async () => {
    await contest.close();
    expect(errors).toEqual([]);
  });

  const post = (body, headers) =>
    contest.handler(request({ method: 'POST', body: JSON.stringify(body), headers }));

  function visitor({ key = token(), headers } = {}) {
    const send = async (action, fields) => (await post({ action, key, ...fields }, headers)).json();
    const start = () => send('start', { nonce: token() });
    const enter = ({ attempt }, replay) => send('enter', { attempt, replay });
    return {
      key,
      send,
      start,
      enter,
      read: () => send('read'),
      claim: ({ attempt }, score, replay) => send('claim', { attempt, score, replay }),
      /** Plays a whole game of so many clicks, in a minute. */
      async play(count) {
        const begun = await start();
        clock.now += MINUTE;
        return { entry: begun.attempt, ...(await enter(begun, clicks(count, begun))) };
      },
    };
  }

  /** A visitor who has a name and has played these games. */
  async function player(name, ...scores) {
    const one = visitor();
    await one.send('name', { name });
    const entries = [];
    for (const score of scores) entries.push((await one.play(score)).entry);
    return { ...one, entries };
  }

  const top = async () => lines((await visitor().read()).standings.top);

  /** The messages of the errors so far, which then no longer fail the test. */
  const heard = () => errors.splice(0).map(({ message }) => message);

  return { contest, clock, post, visitor, player, top, heard };
}

/** A leaderboard as text, with a star for the reader's own row. */
export const lines = (rows) =>
  rows.map(({ rank, name = '?', score, me }) => `${rank} ${name} ${score}${me ? ' *' : ''}`);

/** A player's rewards in an answer: the code of each, or else its status. */
export const codesOf = ({ me }) => me.rewards.map(({ code, status }) => code ?? status);

/** So many different codes. */
export const codesUpTo = (count) => Array.from({ length: count }, (_, i) => `C${i + 1}`);

/** Has a server listen on loopback until the test ends, and gives its port. */
export async function listen(server) {
  onTestFinished(() => {
    server.close();
    server.closeAllConnections?.();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}
