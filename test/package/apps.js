import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inject } from 'vitest';
import { checkout, run } from './run.js';

const { folder, repository, tarball } = inject('packed');

/** A package at the version that the checkout has, which npm's cache therefore holds. */
function locked(name) {
  const manifest = readFileSync(join(checkout, 'node_modules', name, 'package.json'));
  return `${name}@${JSON.parse(manifest).version}`;
}

const vite = ['vite', '@vitejs/plugin-react'].map(locked);
const react19 = ['react', 'react-dom', '@types/react'].map(locked);
const react18 = ['react@18.2.0', 'react-dom@18.2.0', '@types/react@18.2.79'];
const testing = [tarball, ...['@testing-library/react', '@testing-library/dom'].map(locked)];
const jest = (version) => [`jest@${version}`, `jest-environment-jsdom@${version}`];
const tailwind = ['tailwindcss@4.3.5', '@tailwindcss/vite@4.3.5'];
const vue = ['vue@3.5.49', '@vitejs/plugin-vue@6.1.2', locked('vite')];
const site = 'test/package/app';
const tested = 'test/package/jest';

const apps = {
  react19: { source: site, packages: [tarball, ...vite, ...react19] },
  react18: { source: site, packages: [tarball, ...vite, ...react18] },
  node: { source: site, packages: [tarball] },
  git: { source: site, packages: [`git+${pathToFileURL(repository)}`, ...vite, ...react19] },
  vue: { source: 'test/package/vue', packages: [tarball, ...vue] },
  tailwind: {
    source: 'test/package/tailwind',
    packages: [tarball, ...vite, ...react19, ...tailwind],
  },
  jest29: { source: tested, packages: [...testing, ...jest('29.7.0'), ...react18] },
  jest30: { source: tested, packages: [...testing, ...jest('30.5.2'), ...react19] },
  vitest: {
    source: tested,
    packages: [...testing, ...['vitest', 'vite', 'jsdom'].map(locked), ...react19],
  },
  worker: { source: 'test/package/worker', packages: [tarball, 'wrangler@3.114.17', locked('pg')] },
  nodeContest: {
    source: 'examples/node-contest',
    packages: [`grid-arcade@file:${tarball}`, '--omit=peer'],
  },
  nextCampaign: { source: 'examples/next-leaderboard', packages: [`grid-arcade@file:${tarball}`] },
  next: {
    source: 'examples/next-leaderboard',
    more: 'test/package/next',
    packages: [`grid-arcade@file:${tarball}`],
  },
};

/** Runs a job unless an earlier test file has. The files run one after another. */
async function once(step, job) {
  const mark = join(folder, `${step}.done`);
  if (existsSync(mark)) return;
  await job();
  writeFileSync(mark, '');
}

/** The folder of an app that has installed the kit as a user would. A peer conflict fails. */
export async function installed(name) {
  const { source, more = [], packages } = apps[name];
  const app = join(folder, name);
  const flags = ['--strict-peer-deps', '--prefer-offline', '--no-audit', '--no-fund'];
  await once(`install-${name}`, async () => {
    for (const files of [source, more].flat()) {
      cpSync(join(repository, files), app, { recursive: true });
    }
    await run(app, 'npm', ['install', ...flags, ...packages]);
  });
  return app;
}

/** The folder of an app that is also built for production. */
export async function built(name) {
  const app = await installed(name);
  await once(`build-${name}`, () => run(app, 'npx', [name === 'next' ? 'next' : 'vite', 'build']));
  return app;
}

/** The folder of the kit, as the tarball unpacks. */
export const installedKit = async () =>
  join(await installed('react19'), 'node_modules/grid-arcade');
