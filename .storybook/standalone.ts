import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

const OUT = resolve('node_modules/.cache/storybook-standalone');

const BUILD = `
  import { buildStandalone } from './scripts/build/elements.js';
  await buildStandalone(process.argv[1]);`;

let isBuilt = false;

/** Builds the scripts for plain pages, and serves them at their path in the package. */
export function standaloneScripts() {
  // In a process of its own, because Vite takes its mode from the Storybook's NODE_ENV.
  const env = { ...process.env, NODE_ENV: 'production' };
  if (!isBuilt) execFileSync(process.execPath, ['--input-type=module', '-e', BUILD, OUT], { env });
  isBuilt = true;
  return { from: resolve(OUT, 'standalone'), to: '/grid-arcade/dist/standalone' };
}
