import { doodleArt, planeArt, snakeArt, zhHans, zhHant } from 'grid-arcade';
import { describe, expect, test } from 'vitest';
import { english } from '../../src/looks/labels/english.js';
import { createLabel } from '../../src/looks/labels/labels.js';
import { replayEnglish } from '../../src/looks/labels/replayEnglish.js';

const namesIn = (template) => template.match(/{\w+}/g)?.sort() ?? [];

describe.each(Object.entries({ zhHans, zhHant }))('%s', (_, translation) => {
  test.each(Object.entries({ snake: snakeArt, plane: planeArt, doodle: doodleArt }))(
    'has every worded string of %s, with the same values',
    (id, art) => {
      const label = createLabel(id, { labels: translation, art });
      const strings = Object.entries({
        ...english,
        ...replayEnglish,
        ...art.labels,
      });
      for (const [name, text] of strings.filter(([, text]) =>
        /[a-z]/i.test(text.replace(/{\w+}/g, '')),
      )) {
        expect(label(name), name).toMatch(/\p{Script=Han}/u);
        expect(namesIn(label(name)), name).toEqual(namesIn(text));
      }
    },
  );

  test("gives the classic plane's score line", () => {
    expect(createLabel('plane', { labels: translation })('score', { score: 3 })).toBe('得分：3');
  });
});

test("a site's string wins over a translation's, also where that is for one game", () => {
  expect(createLabel('snake', { labels: { ...zhHans, title: 'Ours' } })('title')).toBe('Ours');
});
