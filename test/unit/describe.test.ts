import { snakeArt } from 'grid-arcade';
import { snake, start } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { createLabel } from '../../src/looks/labels/labels.js';

test.each([
  ['*...\no@x.', 1, 'Heading right, poison ahead'],
  ['*...\no@#.', 1, 'Heading right, wall ahead'],
  ['*...\n..o@', 1, 'Heading right, wall ahead'],
  ['*....\n.o@o.\n.ooo.', 1, 'Heading right, your body ahead'],
  ['*...\no@@o', 2, 'Heading right, the other snake ahead'],
  ['*.1x\no@1.', 1, 'Heading right, poison ahead'],
  ['....\n@.*x', 1, 'Heading right, 2 clear'],
])('step mode says what is ahead in %j', (level, players, said) => {
  const frame = start(snake, { level, players });
  const label = createLabel('snake', { art: snakeArt });
  expect(snakeArt.describe(frame, label).split('. ')[0]).toBe(said);
});
