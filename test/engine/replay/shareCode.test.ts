import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { parseReplay, toShareCode } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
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

test('it is standard deflate and base64url, both ways', () => {
  expect(inflateRawSync(Buffer.from(code.split('.')[2], 'base64url'))).toEqual(json);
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
  expect(() => parseReplay(code.slice(0, length))).toThrow(/cut short|not valid JSON/);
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
