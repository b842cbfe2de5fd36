import * as kit from 'grid-arcade';
import { describe, expect, test } from 'vitest';
import { contestEnglish } from '../../src/looks/labels/contestEnglish.js';
import { english } from '../../src/looks/labels/english.js';
import { createLabel } from '../../src/looks/labels/labels.js';
import { raceEnglish } from '../../src/looks/labels/raceEnglish.js';
import { replayEnglish } from '../../src/looks/labels/replayEnglish.js';
import { signUpEnglish } from '../../src/looks/labels/signUpEnglish.js';
import * as translations from '../../src/looks/translations/index.js';

const { ar, de, zhHans } = kit;
const ARTS = Object.fromEntries(
  Object.entries(kit)
    .filter(([name, art]) => name.endsWith('Art') && typeof art === 'object')
    .map(([name, art]) => [name.replace('Art', ''), art]),
);
const SHARED = {
  ...english,
  ...replayEnglish,
  ...raceEnglish,
  ...contestEnglish,
  ...signUpEnglish,
};

const templateOf = (text) => text?.other ?? text;
const namesIn = (text) => templateOf(text)?.match(/{\w+}/g)?.sort() ?? [];
const hasWords = (text) => /[a-z]/i.test(templateOf(text).replace(/{\w+}/g, ''));

describe.each(Object.entries(translations))('%s', (_, translation) => {
  test.each(Object.entries(ARTS))(
    'has each worded string of %s, with the same values',
    (id, art) => {
      const tag = Object.keys(art.translations ?? {}).find((each) =>
        translation.lang.startsWith(each),
      );
      const own = { ...art.translations?.[tag], ...translation[id], ...translation };
      const strings = Object.entries({ ...SHARED, ...art.labels }).filter(([, text]) =>
        hasWords(text),
      );
      expect(strings.map(([name]) => name).filter((name) => !own[name])).toEqual([]);
      for (const [name, text] of strings) expect(namesIn(own[name]), name).toEqual(namesIn(text));
    },
  );

  test('has no string that nothing shows', () => {
    const known = { ...SHARED, ...ARTS, lang: 0, dir: 0, up: 0, right: 0, down: 0, left: 0 };
    expect(Object.keys(translation).filter((name) => !(name in known))).toEqual([]);
  });
});

test.each([
  [undefined, 'score', { score: 12345 }, 'Score 12345'],
  [zhHans, 'score', { score: 3 }, '得分：3'],
  [de, 'score', { score: 1 }, '1 Punkt'],
  [de, 'score', { score: 12345 }, '12.345 Punkte'],
  [ar, 'attemptsLeft', { count: 2 }, 'بقيت محاولتان'],
  [ar, 'attemptsLeft', { count: 5 }, 'بقيت 5 محاولات'],
  [ar, 'attemptsLeft', { count: 11 }, 'بقيت 11 محاولة'],
  [{ score: { one: '{score} bean', other: '{score} beans' } }, 'score', { score: 1 }, '1 bean'],
])('numbers and plurals follow the language (%#)', (labels, name, values, text) => {
  expect(createLabel('plane', { labels })(name, values)).toBe(text);
});

test("a site's string wins over a translation's, also where that is for one game", () => {
  expect(createLabel('snake', { labels: { ...zhHans, title: 'Ours' } })('title')).toBe('Ours');
});

test.each([
  [undefined, 'Coins'],
  [de, 'Münzen'],
  [{ ...de, lang: 'de-AT' }, 'Münzen'],
  [{ lang: 'del' }, 'Coins'],
  [zhHans, 'Coins'],
  [{ ...de, coins: { title: 'Taler' } }, 'Taler'],
])("a game's own translations follow the language of the site's labels (%#)", (labels, title) => {
  const translations = { de: { title: 'Münzen' }, 'zh-Hant': { title: '金幣' } };
  const art = { labels: { title: 'Coins' }, translations };
  expect(createLabel('coins', { labels, art })('title')).toBe(title);
});
