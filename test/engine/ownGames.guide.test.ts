import { readFileSync } from 'node:fs';
import { advance, start, toText } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { lights } from '../../src/stories/own-games/lights.js';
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
  expect(toText(advance(frame, { target: { x: 310, y: 0 } }))).toBe('......\n.----.');
});

test("step 4's test expects the board that the paddle gives", () => {
  const frame = advance(start(paddle, { columns: 6, rows: 2 }), { held: ['right'] });
  expect(codeOf(4)[0]).toContain(`toBe('${toText(frame).replace('\n', '\\n')}')`);
});

test('the puzzle with taps and turns is the lights story, and it can be solved', () => {
  expect(read('docs/own-games.md')).toContain(story('lights.ts'));
  const first = start(lights, { columns: 3, rows: 3 });
  const tapRows = (columns) =>
    columns.reduce((frame, x, y) => advance(frame, { tap: { x, y } }), first);
  const tries = Array.from({ length: 27 }, (_, n) =>
    [...n.toString(3).padStart(3, '0')].map(Number),
  );
  const wins = tries.map(tapRows).filter(({ status }) => status.outcome === 'won');
  expect(wins.map(({ status }) => status.scores)).toEqual([[100]]);
});
