import { readFileSync } from 'node:fs';
import { advance, start, toText } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { paddle } from '../../src/stories/own-games/paddle.js';

const read = (path) => readFileSync(path, 'utf8');
const story = (name) => read(`src/stories/own-games/${name}`);

/** The code blocks of some numbered steps of the guide. */
const codeOf = (...steps) =>
  read('docs/own-games.md')
    .split(/^## /m)
    .filter((section) => steps.includes(parseInt(section)))
    .flatMap((section) => [...section.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code));

test('step 1 is the paddle story, and it plays', () => {
  expect(codeOf(1)[0]).toBe(story('paddle.ts'));
  let frame = start(paddle, { columns: 6, rows: 2 });
  for (let tick = 0; tick < 3; tick++) frame = advance(frame, { held: ['right'] });
  expect(toText(frame)).toBe('......\n..----');
});

test('steps 2 to 6 add up to the brick-breaker', () => {
  expect(codeOf(2, 3, 4, 5, 6).join('\n')).toBe(story('bricks.ts'));
});

test('step 7 is its art', () => expect(codeOf(7)).toEqual([story('bricksArt.ts')]));

test('step 8 is one of its tests', () => {
  const [, shown] = codeOf(8)[0].split(/^(?=test\()/m);
  expect(read('test/engine/ownGames.bricks.test.ts')).toContain(shown);
});
