import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { installed } from './apps.js';
import { run } from './run.js';

/** Both runners print what a test logs, and so does jsdom for what it lacks. */
const NOISE = /console\.(log|warn|error)|std(out|err) \||not implemented|act\(|unhandled/i;

/** Writes the site's test as a runner takes it with no settings: without JSX, in its module format. */
function writeTest(app, file, module) {
  const compilerOptions = { module, target: 'es2022', jsx: 'react-jsx' };
  const source = readFileSync(join(app, 'page.test.jsx'), 'utf8');
  const code = ts.transpile(source, compilerOptions, 'page.test.jsx');
  writeFileSync(join(app, file), `/** @jest-environment jsdom */\n${code}`);
}

test.each([
  ['Jest 29 with React 18', 'jest29', ['jest'], 'commonjs'],
  ['Jest 30 with React 19', 'jest30', ['jest'], 'commonjs'],
  ['Vitest with jsdom', 'vitest', ['vitest', 'run', '--globals'], 'esnext'],
])(
  "a site's test passes under %s, with no settings and no noise",
  async (_, name, command, module) => {
    const app = await installed(name);
    writeTest(app, 'site.test.js', module);
    const { stdout, stderr } = await run(app, 'npx', [...command, 'site.test'], { NO_COLOR: '1' });
    expect(stdout + stderr).toMatch(/Tests:? +6 passed/);
    expect(stdout + stderr).not.toMatch(NOISE);
  },
  600_000,
);
