import fc from 'fast-check';
import { createTimeline, toShareCode, verifyReplay } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { play, presets, someMoves, tally } from './play.js';

const options = { seed: 7 };
const { replay } = play(tally, options, someMoves(60));
const check = (property, numRuns = 2000) => fc.assert(property, { seed: 8, numRuns });

/** Every reason of the kit begins by naming its subject; an accidental TypeError does not. */
const NAMED = /^(The replay|Option |An action of the replay)/;

function expectVerdict(source) {
  const verdict = verifyReplay(source, { game: tally, options, maxTicks: 2000 });
  if (verdict.ok) expect(verdict.scores.every(Number.isFinite)).toBe(true);
  else expect(verdict.reason).toMatch(NAMED);
}

const splices = (alphabet) =>
  fc.array(
    fc.tuple(fc.nat(), fc.nat(3), fc.string({ unit: fc.constantFrom(...alphabet), maxLength: 3 })),
    { minLength: 1, maxLength: 3 },
  );

const spliced = (text, edits) =>
  edits.reduce((now, [n, cut, added]) => {
    const at = n % now.length;
    return now.slice(0, at) + added + now.slice(at + cut);
  }, text);

test('edited JSON gets a verdict', () => {
  const text = JSON.stringify(replay);
  check(
    fc.property(splices('0123456789-.e,:"[]{} '), (edits) => expectVerdict(spliced(text, edits))),
  );
});

test('an edited share code gets a verdict', () => {
  const code = toShareCode(replay);
  check(fc.property(splices('AZaz019-_.%= é'), (edits) => expectVerdict(spliced(code, edits))));
});

test('random bytes in a share code get a verdict', () => {
  check(
    fc.property(fc.nat(5000), fc.uint8Array({ maxLength: 2000, size: 'max' }), (size, bytes) =>
      expectVerdict(`ga1.${size}.${Buffer.from(bytes).toString('base64url')}`),
    ),
  );
});

test('any value, alone or in any field, gets a verdict', () => {
  const anything = fc.anything({
    withBigInt: true,
    withNullPrototype: true,
    withSparseArray: true,
  });
  check(
    fc.property(fc.constantFrom(...Object.keys(replay)), anything, (field, value) => {
      expectVerdict(value);
      expectVerdict({ ...replay, [field]: value });
      expectVerdict({ ...replay, inputs: [value, [1, value]] });
    }),
  );
});

test.each(presets)('$name with an edited option opens, or names an option', ({ game, options }) => {
  const { replay } = play(game, { ...options, seed: 7 }, someMoves(3));
  const names = fc.constantFrom(...Object.keys(game.options));
  const values = fc.oneof(fc.jsonValue(), fc.nat(40));
  check(
    fc.property(names, values, (name, value) => {
      try {
        createTimeline({ ...replay, options: { ...replay.options, [name]: value } }, { game });
      } catch (error) {
        expect(error.name, error.message).toBe('Error');
      }
    }),
    100,
  );
});
