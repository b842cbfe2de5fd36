// Sees to the browsers and servers before the tests. Chromium is required; the others are so only in CI.
import { spawnSync } from 'node:child_process';
import { browsers } from './browsers.js';
import { findProgram } from './chromium.js';
import { findServer, postgresFolder } from './postgres.js';

const programs = {
  ...browsers,
  PostgreSQL: { found: postgresFolder, packages: ['postgresql'] },
  PgBouncer: { found: () => findServer('pgbouncer'), packages: ['pgbouncer'] },
  nginx: { found: () => findServer('nginx'), packages: ['nginx-light'] },
};

const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
const missing = () => Object.keys(programs).filter((name) => !programs[name].found());
const aptInstall = (names) =>
  `apt-get install --yes ${names.flatMap((name) => programs[name].packages).join(' ')}`;

if (missing().length && process.getuid?.() === 0 && findProgram('apt-get')) {
  run('apt-get update');
  run(aptInstall(missing()));
}

const hasChromium = !missing().includes('Chromium') || run('npx playwright install chromium');
const absent = missing().filter((name) => name !== 'Chromium' || !hasChromium);

if (absent.length) {
  const fatal = !hasChromium || process.env.CI;
  console.error(`Not found: ${absent.join(', ')}. On Debian: sudo ${aptInstall(absent)}`);
  console.error('CHROME_BIN and FIREFOX_BIN can name a browser that is not on the PATH.');
  if (fatal) process.exit(1);
  console.error('The tests that need these will be skipped.');
}
