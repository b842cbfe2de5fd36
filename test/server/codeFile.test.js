import { expect, test } from 'vitest';
import { codesOf, openContest } from './harness.js';

/** A contest with the codes of a file, read as the docs read it. */
const withFile = (file) =>
  openContest({ rewards: [{ score: 1, codes: Buffer.from(file).toString().split('\n') }] });

test.each([
  ['line feeds', 'AB-1\nAB-2\n'],
  ['carriage returns alone', 'AB-1\rAB-2\r'],
  ['a byte order mark and Windows lines', '\uFEFFAB-1\r\nAB-2\r\n'],
  ['a heading', 'Code\nAB-1\nAB-2'],
  ['a second export under the first', 'Code\nAB-1\n\uFEFFCode\nAB-2'],
  ['a heading in quotes', '\uFEFF"Voucher codes"\r\n"AB-1"\r\n"AB-2"'],
  ["Excel's empty columns", 'sep=;\nGutscheincode;;\nAB-1;;\n;;\nAB-2;;'],
  ['cells that are kept as text', '="AB-1"\n="AB-2"'],
  ['spaces of any width', '\u00A0AB-1\u200B\t\n\n  AB-2'],
])('a file with %s gives the clean codes', async (_, file) => {
  const { visitor } = withFile(file);
  const given = [];
  for (let i = 0; i < 3; i++) given.push(...codesOf(await visitor().play(1)));
  expect(given).toEqual(['AB-1', 'AB-2', 'sold-out']);
});

test.each([
  ['UTF-16', Buffer.from('\uFEFFAB-1\r\nAB-2', 'utf16le'), 'line 1, is not UTF-8'],
  ['UTF-16 without a mark', Buffer.from('AB-1\nAB-2', 'utf16le'), 'line 1, is not UTF-8'],
  ['Latin-1', Buffer.from('AB-1\nGRÜN-2', 'latin1'), 'line 2, is not UTF-8'],
  ['two columns', 'AB-1\rAB-2,10%', 'line 2, has several columns'],
  ['a title', '\nSpring sale 2027\nAB-1\nAB-2', 'line 2, is "Spring sale 2027"'],
  ['an unknown heading', 'Kod\nAB-1\nAB-2', 'line 1, is "Kod"'],
  ['a heading in capitals', 'SERIAL\nAB-1234\nAB-5678', 'line 1, is "SERIAL"'],
  ['a total', 'AB-1\nAB-2\nAB-3\nTOTAL 3', 'line 4, is "TOTAL 3"'],
  ['a rounded number', '123\n1.23457E+11', 'line 2, is 1.23457E+11'],
  ['a line without end', 'A'.repeat(1e6), 'line 1, has more than'],
])('a file with %s is an error at the start that names the line', (_, file, cause) => {
  expect(() => withFile(file)).toThrow(`rewards[0].codes, ${cause}`);
});

test.each([
  ['AB 12\nCD 34\nEF 56', 'AB 12'],
  ['aB1\nCD2\nef3', 'aB1'],
  ['"CARD 1, PIN ""2"""', 'CARD 1, PIN "2"'],
  ['WELCOME', 'WELCOME'],
])('%j begins with the code %j', async (file, code) => {
  expect(codesOf(await withFile(file).visitor().play(1))).toEqual([code]);
});
