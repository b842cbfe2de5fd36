import { defineGame, match, memory, snake } from 'grid-arcade/engine';
import { createContest } from 'grid-arcade/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { clicker } from './clicker.js';
import { DAY, openContest } from './harness.js';

test.each([
  [{ game: undefined }, 'The game must be'],
  [{ options: { columns: 0 } }, 'Option columns'],
  [{ options: { seed: 1 } }, 'Option seed'],
  [{ options: { players: 2 } }, 'players'],
  [{ atempts: 3 }, 'atempts'],
  [{ attempts: 0 }, 'attempts'],
  [{ period: 'monthly' }, 'period'],
  [{ timeZone: 'Paris' }, 'timeZone'],
  [{ opens: '03/01/2027 09:00' }, 'opens'],
  [{ closes: '2027-03-31' }, 'a day with a time'],
  [{ closes: '2027-02-30 09:00' }, 'closes'],
  [{ opens: '2027-03-02 09:00', closes: '2027-03-01 09:00' }, 'later than opens'],
  [{ closes: '2027-03-31 09:00+25:00' }, 'closes'],
  [{ closes: '2027-03-31 09:00+01:99' }, 'closes'],
  [{ weekStart: 'Thursday' }, 'weekStart'],
  [{ database: undefined }, 'database is not set'],
  [{ database: null }, 'database is not set'],
  [{ database: `${undefined}` }, 'database is not set'],
  [{ database: '/site/.next/standalone/scores.sqlite' }, 'by the next build'],
  [{ database: 'node_modules/scores.sqlite' }, 'by the next build or install'],
  [{ rewards: [{ codes: [] }] }, 'rewards[0].score'],
  [{ rewards: [{ score: 1, codes: [], chance: 20 }] }, 'rewards[0].chance'],
  [{ rewards: [{ score: 1, codes: [], perDay: 0 }] }, 'rewards[0].perDay'],
  [{ dashboard: { password: undefined } }, 'see that it is set'],
  [{ dashboard: { password: ' '.repeat(20) } }, 'at least 12 characters'],
  [{ signUp: { sendMail() {} } }, 'signUp.terms'],
  [{ signUp: { terms: 'javascript:1', sendMail() {} } }, 'signUp.terms'],
  [{ signUp: { terms: '/terms' } }, 'signUp.sendMail'],
  [{ signUp: { terms: '/t', sendMail() {}, mails: { code: { text: 'Hi' } } } }, '{code}'],
  [{ signUp: { terms: '/terms', sendMail() {} }, player() {} }, 'either signUp or player'],
  [{ origins: ['blog.example'] }, 'origins[0]'],
  [{ origins: ['https://*.example'] }, 'origins[0]'],
  [{ database: '' }, 'database'],
  [{ database: 'mysql://me:secret@db.example' }, 'begins with mysql://.'],
  [{ rewards: [{ score: 1 }] }, 'either codes or code'],
  [{ rewards: [{ score: 1, codes: 'A,B' }] }, 'rewards[0].codes'],
  [{ rewards: [{ score: 1, label: ['Mug'], codes: [] }] }, 'rewards[0].label must be a string or'],
  [{ rewards: [{ score: 1, label: { de: 1 }, codes: [] }] }, 'rewards[0].label.de'],
  [{ rewards: [1, 1].map((score) => ({ score, codes: [] })) }, 'a score of their own'],
  [{ limits: { names: 3 } }, '"names"'],
  [{ game: defineGame({ ...clicker, turns: true }), maxPauseMs: 1 }, 'maxPauseMs'],
  ...[match, memory].map((game) => [
    { game, options: { preset: 'relaxed' }, maxPauseMs: 1 },
    'maxPauseMs',
  ]),
])('bad settings are refused at once, by name: %#', (settings, cause) => {
  expect(() => createContest({ game: snake, ...settings })).toThrow(cause);
});

test.each([
  { database: 'psql "postgres://me:hunter2@db.example/scores"' },
  { database: 'DATABASE_URL=postgres://me:hunter2@db.example/scores' },
  { database: 'jdbc:postgresql://db.example/scores?password=hunter2' },
  { database: 'host=db.example password=hunter2' },
  { database: 'me:hunter2@db.example/scores' },
  { database: 'postgres://me:hunter2#x@db.example/scores' },
  { database: 'postgres://me:12/hunter2@db.example/scores' },
  { database: new URL('postgres://me:hunter2@db.example/scores') },
  { databse: 'postgres://me:hunter2@db.example/scores' },
  { dashboard: 'hunter2-hunter2' },
  { dashboard: { password: 'hunter2' } },
  { dashboard: { pasword: 'hunter2-hunter2' } },
])('the error for %j holds no password', (settings) => {
  const create = () => createContest({ game: snake, ...settings });
  expect(create).toThrow(/datab|dashboard/);
  expect(create).not.toThrow('hunter2');
});

const rulesAt = async (time, settings) =>
  (
    await openContest({ ...settings, now: () => Date.parse(time) })
      .visitor()
      .read()
  ).rules;

test.each([
  ['daily', 'Asia/Kathmandu', '2027-03-03T18:14Z', '2027-03-03T18:15Z'],
  ['daily', 'Europe/Paris', '2027-03-27T23:00Z', '2027-03-28T22:00Z'],
  ['daily', 'Europe/Paris', '2027-10-30T22:00Z', '2027-10-31T23:00Z'],
  // In Havana the clocks skip midnight in spring, and show it twice in autumn.
  ['daily', 'America/Havana', '2027-03-13T12:00Z', '2027-03-14T05:00Z'],
  ['daily', 'America/Havana', '2027-11-06T12:00Z', '2027-11-07T04:00Z'],
  ['weekly', 'Pacific/Auckland', '2027-01-03T10:59Z', '2027-01-03T11:00Z'],
  ['weekly', 'America/New_York', '2027-03-08T05:00Z', '2027-03-15T04:00Z'],
])('a %s leaderboard in %s, at %s, lasts until %s', async (period, timeZone, now, end) => {
  expect((await rulesAt(now, { period, timeZone })).resetsAt).toBe(Date.parse(end));
});

test.each([
  ['thursday', '2027-03-04T00:00Z'],
  ['wednesday', '2027-03-10T00:00Z'],
  ['sunday', '2027-03-07T00:00Z'],
])('on a Wednesday, a week that starts on %s lasts until %s', async (weekStart, end) => {
  const rules = await rulesAt('2027-03-03T12:00Z', { period: 'weekly', weekStart });
  expect([rules.periodStart, rules.resetsAt]).toEqual([Date.parse(end) - 7 * DAY, Date.parse(end)]);
});

test('days are right where Node knows only English', async () => {
  const { DateTimeFormat } = Intl;
  const english = vi.spyOn(Intl, 'DateTimeFormat').mockImplementation(function (_, options) {
    return new DateTimeFormat('en-US', options);
  });
  onTestFinished(() => english.mockRestore());
  const rules = await rulesAt('2027-03-03T23:30Z', { period: 'daily', timeZone: 'Europe/Paris' });
  expect(rules.resetsAt).toBe(Date.parse('2027-03-04T23:00Z'));
});

test.each([
  ['2027-07-01 09:00', '2027-07-01T07:00Z'],
  [' 2027-01-01T09:00:30 ', '2027-01-01T08:00:30Z'],
  ['2027-07-01T09:00:00.000Z', '2027-07-01T09:00Z'],
  ['2027-07-01 09:00-04:00', '2027-07-01T13:00Z'],
  ['2027-07-01 24:00', '2027-07-01T22:00Z'],
  [new Date('2027-07-01T09:00Z'), '2027-07-01T09:00Z'],
])('in Paris, %j is %s', async (opens, moment) => {
  const rules = await rulesAt('2027-01-01', { opens, timeZone: 'Europe/Paris' });
  expect(rules.opensAt).toBe(Date.parse(moment));
});
