import { readFileSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { parseReplay, toShareCode } from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';
import { play, someMoves, tally } from './play.js';

const { replay } = play(tally, { seed: '2027-01-03 得分 🐍' }, someMoves(5000));
const json = Buffer.from(JSON.stringify(replay));
const code = toShareCode(replay);
const pack = (size, bytes) => `ga1.${size}.${bytes.toString('base64url')}`;

test('a share code goes into a URL as it is, and is shorter than the JSON', () => {
  expect(encodeURIComponent(code)).toBe(code);
  expect(code.length).toBeLessThan(json.length * 0.6);
  expect(parseReplay(code)).toEqual(replay);
});

test('it is standard deflate and base64, both ways', () => {
  const base64 = code.split('.')[2].replace(/Z(.)/g, (_, digit) => 'Z+/'[digit]);
  expect(inflateRawSync(Buffer.from(base64, 'base64'))).toEqual(json);
  for (const level of [0, 1, 9]) {
    expect(parseReplay(pack(json.length, deflateRawSync(json, { level })))).toEqual(replay);
  }
});

test('uncompressed blocks of the greatest size are read', () => {
  const padded = Buffer.from(JSON.stringify(replay).padEnd(300_000));
  const stored = deflateRawSync(padded, { level: 0, chunkSize: 1 << 20 });
  expect(parseReplay(pack(padded.length, stored))).toEqual(replay);
});

test.each([4, 6, 20, 1024, code.length - 4])('a code cut to %i characters says so', (length) => {
  expect(() => parseReplay(code.slice(0, length))).toThrow(/cut short/);
});

test('a newer code is refused by name, whatever follows its version', () => {
  expect(() => parseReplay('ga9.anything')).toThrow(/newer version.*version 9/);
});

test('a compression bomb is refused, whether it states its size or not', () => {
  const size = 64_000_000;
  const bomb = deflateRawSync(Buffer.alloc(size, ' '));
  const before = process.memoryUsage().arrayBuffers;
  expect(() => parseReplay(pack(size, bomb))).toThrow(/unpacked size.*maxBytes/);
  expect(() => parseReplay(pack(500, bomb))).toThrow(/does not unpack to the 500 bytes/);
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(size / 16);
});

test('megabytes after the end of the data are refused', () => {
  const trailing = Buffer.concat([deflateRawSync(json), Buffer.alloc(6e6)]);
  expect(() => parseReplay(pack(json.length, trailing))).toThrow(/damaged/);
});

const fixture = new URL('../../fixtures/released/snake-default.json', import.meta.url);
const released = JSON.parse(readFileSync(fixture, 'utf8'));
const short = JSON.parse(released.replay);
const shortCode = toShareCode(short);

test('it has only letters, digits and dots, and ends in its checksum', () => {
  expect(code).toMatch(/^ga2\.\d+\.[A-Za-z0-9]+\.[0-9a-f]{8}$/);
});

test('the checksum is the one that the docs describe', () => {
  const [, size, data, checksum] = code.split('.');
  let hash = 0x9e3779b9;
  for (const character of `${size}.${data}`) {
    hash ^= character.charCodeAt(0);
    hash = Math.imul(hash ^ (hash >>> 16), 0x21f0aaad);
    hash = Math.imul(hash ^ (hash >>> 15), 0x735a2d97);
    hash ^= hash >>> 15;
  }
  expect(parseInt(checksum, 16)).toBe(hash >>> 0);
});

test('any one character that is mistyped, left out, doubled or swapped is refused as damage', () => {
  for (let at = 0; at < shortCode.length; at++) {
    const [before, here, after] = [shortCode.slice(0, at), shortCode[at], shortCode.slice(at + 1)];
    const slips = [...'aQZ019_.%'].map((typed) => before + typed + after);
    slips.push(before + after, before + here + here + after);
    slips.push(before + after.slice(0, 1) + here + after.slice(1));
    for (const slip of slips.filter((each) => !each.includes(shortCode))) {
      expect(() => parseReplay(slip), slip).toThrow(/damaged/);
    }
  }
});

const wrap = (text, join) => text.match(/.{1,61}/g).join(join);
const link = (text) => `https://example.com/saga1.2.3/watch?utm_source=mail#${text}`;

describe.each([
  ['version 2', shortCode],
  ['version 1', released.shareCode],
])('a code of %s opens', (_, text) => {
  test.each(
    Object.entries({
      'in a whole URL': link(text),
      'in a query': `https://example.com/?a=1&replay=${text}&_ga=2.1234.5678#top`,
      'in a parameter of the hash': `https://example.com/play#ghost=${text}&name=Ann`,
      'in a path': `https://example.com/watch/${text}/`,
      'before a full stop': `${text}.`,
      'in brackets': `(${link(text)}).`,
      'in angle brackets': `<${link(text)}>`,
      'in quotation marks': `“${text}”`,
      'in a sentence': `Look at this ${text} and then beat it!`,
      'in a Markdown link that shows it too': `[${text.slice(0, 90)}…](${link(text)})`,
      'as mail writes a link beside its text': `${link(text)} <${link(text)}>`,
      "with Markdown's escapes": text.replace(/[_.-]/g, '\\$&'),
      'broken over lines': wrap(link(text), '\r\n'),
      'in a quoted reply': `> > ${wrap(text, '\n> > ')}\n`,
      "with mail's soft line breaks": wrap(text, '=\r\n'),
      'with invisible characters': wrap(text, '\u200b\u00ad'),
      'with those, as an address bar encodes them': encodeURI(wrap(text, '\u200b')),
      'with each sign percent-encoded': text.replace(
        /\W|_/g,
        (sign) => `%${sign.charCodeAt(0).toString(16)}`,
      ),
      'broken and then encoded': encodeURIComponent(wrap(text, '\r\n')),
      'inside two redirects': `https://example.org/?to=${encodeURIComponent(encodeURIComponent(link(text)))}`,
      'with a capital first letter': `G${text.slice(1)}`,
    }),
  )('%s', (_, given) => {
    expect(parseReplay(given)).toEqual(short);
  });
});

test('a version 1 code opens without the _ that a linker took from its end', () => {
  expect(released.shareCode).toMatch(/_$/);
  expect(parseReplay(link(released.shareCode.slice(0, -1)))).toEqual(short);
});

test('a text with two different codes, or none, says so', () => {
  expect(() => parseReplay(`#a=${code}&b=${shortCode}`)).toThrow(/more than one share code/);
  expect(() => parseReplay('https://example.com/watch')).toThrow(/share code.*missing/);
});

test('a seed that looks like a share code is only a seed', () => {
  const odd = { ...short, seed: shortCode.slice(0, 200) };
  expect(parseReplay(JSON.stringify(odd))).toEqual(odd);
});
