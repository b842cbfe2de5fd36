import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { alias } from '../../scripts/alias.js';
import { postgresFolder, startPostgres } from '../../scripts/postgres.js';

/** Starts one PostgreSQL for all the tests, and builds the site that some run as a process. */
export default async function setup({ provide }) {
  // In here, the built site finds the packages that it imports.
  const cache = join(import.meta.dirname, '../../node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const outDir = mkdtempSync(join(cache, 'contest-'));
  await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias },
    build: {
      ssr: join(import.meta.dirname, 'site.js'),
      outDir,
      rolldownOptions: { output: { entryFileNames: 'site.mjs' } },
    },
  });
  provide('site', join(outDir, 'site.mjs'));

  const postgres = postgresFolder() && (await startPostgres({ fsync: 'off' }));
  provide('postgres', postgres?.address);

  return async () => {
    await postgres?.stop();
    rmSync(outDir, { recursive: true });
  };
}
