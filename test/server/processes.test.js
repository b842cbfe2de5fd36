import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clicks } from './clicker.js';
import { HOUR, newFolder, onBothDatabases, openContest, token } from './harness.js';
import { startSite } from './programs.js';

const PLAYERS = 120;
const AT_ONCE = 8;
const KILL_EVERY = 15;

onBothDatabases((newDatabase) => {
  test('two servers, raced and killed in mid-write, lose no entry and give no code twice', async () => {
    const codes = Array.from({ length: PLAYERS }, (_, i) => `CODE-${i}`);
    const settings = { database: await newDatabase(), codes, log: join(newFolder(), 'log') };
    const sites = [startSite(settings), startSite(settings)];
    let cutOff = 0;

    /** Sends to both servers at once, until one answers. */
    async function race(request) {
      for (;;) {
        const answers = await Promise.all(sites.map((site) => site.send(request)));
        const heard = answers.filter(Boolean);
        cutOff += answers.length - heard.length;
        expect(heard.filter(({ refused }) => refused)).toEqual([]);
        if (heard.length) return heard;
      }
    }

    const players = [];
    async function playOn() {
      while (players.length < PLAYERS) {
        const player = { key: token(), score: 5 + (players.length % 9) };
        const { key, score } = player;
        if (players.push(player) % KILL_EVERY === 0) {
          const which = (players.length / KILL_EVERY) % 2;
          const [victim] = sites.splice(which, 1, startSite(settings));
          await victim.kill();
        }
        const [begun] = await race({ action: 'start', key, nonce: token() });
        const { attempt } = begun;
        const soFar = clicks(3, begun, { quit: false });
        const answers = await Promise.all([
          race({ action: 'claim', key, attempt, score: 3, replay: soFar }),
          race({ action: 'enter', key, attempt, replay: clicks(score, begun) }),
        ]);
        player.attempt = attempt;
        player.seen = answers.flat().flatMap(({ me }) => me.rewards.filter(({ code }) => code));
      }
    }
    await Promise.all(Array.from({ length: AT_ONCE }, playOn));
    await Promise.all(sites.map((site) => site.kill()));
    expect(cutOff).toBeGreaterThan(0);

    // An hour later, a code that a killed server was asking the site for is asked for again.
    const later = startSite({ ...settings, aheadMs: HOUR });
    const given = [];
    for (const { key, score, seen } of players) {
      const { me, standings } = await later.send({ action: 'read', key });
      const ahead = players.filter((other) => other.score > score).length;
      expect([me.best, me.rank, standings.players]).toEqual([score, ahead + 1, PLAYERS]);
      expect(me.rewards.map(({ status }) => status)).toEqual(['given', 'given']);
      expect(me.rewards).toEqual(expect.arrayContaining(seen));
      given.push(me.rewards[0].code);
    }
    expect(given.sort()).toEqual(codes.sort());
    const asked = new Set(readFileSync(settings.log, 'utf8').trim().split('\n'));
    expect(asked.size).toBe(PLAYERS);

    const entries = await openContest({ database: settings.database }).contest.entries();
    expect(entries.map(({ entry }) => entry).sort()).toEqual(players.map((p) => p.attempt).sort());
  }, 240_000);
});
