import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installed } from './apps.js';
import { run } from './run.js';

test.each([
  ['libsql', 'scores.sqlite'],
  ['pg', 'postgres://127.0.0.1:1/scores'],
])(
  'a site gets no %s with the kit, and a contest that needs it says so',
  async (driver, database) => {
    const script = `
    import { snake } from 'grid-arcade/engine';
    import { createContest } from 'grid-arcade/server';
    const contest = createContest({ game: snake, database: '${database}' });
    await contest.leaderboard().catch(({ message }) => console.log(message));`;
    const site = await installed('react19');
    expect(existsSync(join(site, 'node_modules', driver))).toBe(false);
    const { stdout } = await run(site, 'node', ['--input-type=module', '--eval', script]);
    expect(stdout).toContain(`npm install ${driver}`);
  },
);
