import { createGameStore, plane, snake, toShareCode, verifyReplay } from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';
import { play, someMoves, tally } from './play.js';

const options = { seed: 7, lastTick: 40 };
const { replay, last } = play(tally, options, someMoves(40));
const text = JSON.stringify(replay);
const verify = (source, settings = {}) =>
  verifyReplay(source, { game: tally, options, ...settings });
const edited = (changes) => JSON.stringify({ ...replay, ...changes });
const refusal = (reason) => ({ ok: false, reason: expect.stringMatching(reason) });

test('a snake left alone hits the wall after ten ticks of 125 ms', () => {
  const { replay } = play(snake, { seed: 7, preset: 'modern' }, Array(20).fill(7));
  expect(verifyReplay(replay, { game: snake, options: { seed: 7 } })).toMatchObject({
    ok: true,
    outcome: 'lost',
    finished: true,
    ticks: 10,
    durationMs: 1250,
  });
});

test('the duration follows changes of speed', () => {
  expect(verify(text).durationMs).toBe(10 * 10 + 30 * 5);
});

test('an unfinished game verifies, and says that it is unfinished', () => {
  const saved = play(tally, options, someMoves(5)).replay;
  expect(verify(saved)).toMatchObject({ ok: true, finished: false, outcome: undefined, ticks: 5 });
});

test('ten minutes of snake, at two turns a second, is under 10 kB', () => {
  const store = createGameStore(snake, { seed: 7, edges: 'wrap' });
  for (let tick = 0; tick < 4800; tick++) {
    if (tick % 4 === 0) store.press(tick % 8 ? 'right' : 'down');
    store.step();
  }
  expect(store.getReplay().ticks).toBe(4800);
  expect(JSON.stringify(store.getReplay()).length).toBeLessThan(10_000);
});

test.each(
  Object.entries({
    're-indented': JSON.stringify(replay, null, 4),
    'as location.hash gives a share code': `#${toShareCode(replay)}`,
    'with CRLF and a trailing newline': `${JSON.stringify(replay, null, '\t')}\n`.replaceAll(
      '\n',
      '\r\n',
    ),
    'with a byte order mark': `\ufeff${text}`,
    'with other key order': JSON.stringify(
      replay,
      [...Object.keys(replay), ...Object.keys(replay.options)].sort(),
    ),
    'with its seed as a string': edited({ seed: '7' }),
    'with a claimed score': edited({ scores: [1e9, 1e9], outcome: 'won' }),
    'as a share code among spaces': ` ${toShareCode(replay)}\n`,
  }),
)('a replay %s verifies the same', (_, source) => {
  expect(verify(source)).toMatchObject({ ok: true, scores: last.status.scores, outcome: 'draw' });
});

describe('the server is the authority', () => {
  test.each([
    ['no seed', { options: { lastTick: 40 } }, /options\.seed must be the seed that the server/],
    ['no options', { options: undefined }, /options\.seed/],
    ['another seed', { options: { ...options, seed: 'secret' } }, /^(?!.*secret).*replay's seed/],
    ['other rules', { options: { ...options, rows: 9 } }, /option rows must be 9, but is 8/],
    ['another game', { game: plane }, /game must be "plane", but is "tally"/],
    ['no game', { game: undefined }, /setting game must be a game/],
    ['a bad option', { options: { ...options, rows: -1 } }, /Option rows/],
    ['a limit that is no number', { maxTicks: NaN }, /setting maxTicks/],
    ['a misspelt limit', { maxTick: 5 }, /setting maxTick, given as 5, is unknown/],
  ])('when it states %s', (_, settings, reason) => {
    expect(verify(text, settings)).toEqual(refusal(reason));
  });

  test('when it states nothing', () => {
    expect(verifyReplay(text)).toEqual(refusal(/setting game/));
  });
});

test.each([
  ['nothing', undefined, /replay must be a plain object/],
  ['an empty text', ' ', /empty/],
  ['a list', '[]', /but is a list/],
  ['truncated JSON', text.slice(0, -9), /not valid JSON/],
  ['a newer version', '{"version":9}', /newer version.*version 9/],
  ['no version', '{}', /version must be 1/],
  ['no seed', edited({ seed: undefined }), /seed must be an integer or a string/],
  ['no options', edited({ options: null }), /options must be an object/],
  ['an unknown option', edited({ options: { cheat: 1 } }), /Option cheat/],
  ['an option named __proto__', text.replace('"rows"', '"__proto__"'), /Option __proto__/],
  ['a huge board', edited({ options: { columns: 1e9 } }), /Option columns .* 1000000000/],
  ['an unknown action', edited({ actions: ['jump', 'fly', 'duck'] }), /action.*"fly"/],
  ['an action twice', edited({ actions: ['jump', 'jump', 'duck'] }), /actions\[1\].*once/],
  ['an unknown code', edited({ inputs: [[1, 128], []] }), /inputs\[0\]\[1\].*known actions/],
  ['ticks out of order', edited({ inputs: [[], [5, 2, -2, 2]] }), /inputs\[1\]\[2\].*in order/],
  ['two changes on a tick', edited({ inputs: [[5, 2, 0, 2], []] }), /in order/],
  ['half a target', edited({ inputs: [[1, 1, 5], []] }), /target/],
  ['an input after its end', edited({ inputs: [[41, 2], []] }), /tick 41, after its end/],
  ["ticks after the game's end", edited({ ticks: 41 }), /after the end.*over at tick 40/],
  ['a fraction of a tick', edited({ ticks: 40.5 }), /ticks must be a whole number/],
  ['a huge tick count', edited({ ticks: 1e300 }), /at most 500000 \(maxTicks\)/],
  ['too few players', edited({ inputs: [[]] }), /number of players must be 2/],
  ['too many bytes', text.padEnd(16_000_001), /at most 16000000 \(maxBytes\)/],
  ['a heap of objects', `[${'{},'.repeat(1e5)}0]`, /too many brackets/],
])('%s is refused by name', (_, source, reason) => {
  expect(verify(source)).toEqual(refusal(reason));
});

test('the limits are exact, adjustable, and the same for a share code', () => {
  const wide = { ...replay, note: 'é得🐍' };
  const maxBytes = new TextEncoder().encode(JSON.stringify(wide)).length;
  for (const form of [JSON.stringify(wide), toShareCode(wide)]) {
    expect(verify(form, { maxBytes, maxTicks: 40 }).ok).toBe(true);
    expect(verify(form, { maxBytes: maxBytes - 1 })).toEqual(refusal(/maxBytes/));
    expect(verify(form, { maxTicks: 39 })).toEqual(refusal(/maxTicks/));
  }
});

test('an hour of dragging at 60 ticks a second is within the limits, also re-indented', () => {
  const dragged = Array.from({ length: 216_000 }, (_, i) => [1, 33, 1000 + (i % 999), 2000]).flat();
  const hour = { ...replay, options: {}, ticks: 216_000, inputs: [dragged, []] };
  // The limit on time has tests of its own, which do not depend on this machine.
  const verdict = verify(JSON.stringify(hour, null, 2), { options: { seed: 7 }, maxMs: 1e6 });
  expect(verdict).toMatchObject({ ok: true, ticks: 216_000 });
});

test('a game that throws gives a reason', () => {
  const step = () => {
    throw new Error('No such tile.');
  };
  expect(verify(text, { game: { ...tally, step } })).toEqual(refusal(/No such tile/));
});

test('a reason stays short, whatever it quotes', () => {
  const { reason } = verify(edited({ options: { ['x'.repeat(1e5)]: 1 } }));
  expect(reason).toHaveLength(1000);
});
