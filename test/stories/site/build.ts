import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Builds the Storybook once for all test files. */
export default async function build({ provide }) {
  const outDir = await mkdtemp(join(tmpdir(), 'grid-arcade-storybook-'));
  await promisify(execFile)('npm', ['run', 'build-storybook', '--', '--output-dir', outDir], {
    env: { ...process.env, NODE_ENV: 'production', VITEST: '' },
  }).catch(({ stdout, stderr }) => Promise.reject(new Error(stdout + stderr)));
  provide('storybook', outDir);
  return () => rm(outDir, { recursive: true });
}
