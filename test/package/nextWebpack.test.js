import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { installed } from './apps.js';
import { run } from './run.js';

test('with webpack too, a game on the 404 page adds under 3 kB of script to other pages', async () => {
  const app = await installed('next');
  await run(app, 'npx', ['next', 'build', 'plain', '--webpack'], { NEXT_TELEMETRY_DISABLED: '1' });
  const read = (file) => readFileSync(join(app, 'plain/.next', file), 'utf8');
  expect(read('server/app/_not-found.html')).toContain('data-phase="ready"');

  const files = new Set(read('server/app/about.html').match(/static\/chunks\/[^"\\]+\.js/g));
  const ofKit = [...files].map(read).filter((code) => /SnakeGame|ga-cabinet/.test(code));
  expect(ofKit).not.toEqual([]);
  expect(gzipSync(ofKit.join('')).length).toBeLessThan(3000);
});
