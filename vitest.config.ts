import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { sep } from 'node:path';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import storybookVite from './.storybook/vite.config.ts';
import { alias } from './scripts/alias.js';
import { chromiumPath } from './scripts/chromium.js';

const inChromium = () => ({
  enabled: true,
  headless: true,
  screenshotFailures: false,
  viewport: { width: 900, height: 800 },
  provider: playwright({ launchOptions: { executablePath: chromiumPath() } }),
  instances: [{ browser: 'chromium' as const }],
});

/**
 * The slow tests: those that go through all stories, hosts, browsers, themes or sizes, and those that
 * run for long. `--mode quick` leaves them out, `--mode sweeps` runs them alone, and no mode runs all.
 */
const SWEEPS = [
  /\.sweep\.test\./,
  /^test\/package\//,
  /^test\/stories\/(site\/|everyStory|controls|playground)/,
  /^test\/components\/(contestCards|hosts|impatient|leaks|phone|taps)\./,
  /^test\/pictures\/(browsers|creature|samples|sharpness|shooter|themes)\./,
  /^test\/engine\/replay\/properties\./,
  /^test\/server\/processes\./,
  /^test\/session\/realTabs\./,
];

/** The test files in a folder that a mode runs. */
function filesIn(folder: string, mode: string, isDeep = true): string[] {
  const all = readdirSync(new URL(folder, import.meta.url), { encoding: 'utf8', recursive: isDeep })
    .filter((name) => /\.test\.[jt]sx?$/.test(name))
    .map((name) => `${folder}/${name.replaceAll(sep, '/')}`);
  if (mode !== 'quick' && mode !== 'sweeps') return all;
  return all.filter((path) => SWEEPS.some((sweep) => sweep.test(path)) === (mode === 'sweeps'));
}

const projectsFor = (mode: string): TestProjectInlineConfiguration[] => [
  // The engine keeps no state of its own, so its tests can share its modules.
  { test: { name: 'engine', include: filesIn('test/engine', mode), isolate: false } },
  {
    test: {
      name: 'server',
      include: filesIn('test/server', mode),
      globalSetup: 'test/server/setup.js',
    },
  },
  { test: { name: 'session', include: filesIn('test/session', mode) } },
  {
    test: {
      name: 'elements',
      include: filesIn('test/elements', mode),
      globalSetup: 'test/elements/setup.js',
    },
  },
  { test: { name: 'pictures', include: filesIn('test/pictures', mode) } },
  { test: { name: 'unit', environment: 'jsdom', include: filesIn('test/unit', mode) } },
  {
    optimizeDeps: {
      // The kit is bundled anew for each run: loading its modules one by one takes each file seconds.
      force: true,
      include: [
        'grid-arcade',
        'grid-arcade/engine',
        'grid-arcade/server',
        // Found only once the tests run, these would make Vite reload the page under them.
        '@mui/material',
        'fflate/browser',
        'ipaddr.js',
        'kysely',
        'obscenity',
        'react-router',
        'reveal.js',
        'sql.js',
        'swiper/react',
        'uqr',
        'vaul',
      ],
      exclude: storybookVite.optimizeDeps?.exclude,
    },
    test: { name: 'browser', include: filesIn('test/components', mode), browser: inChromium() },
  },
  {
    test: {
      name: 'package',
      include: filesIn('test/package', mode, false),
      globalSetup: 'test/package/pack.js',
      // These install, build and play real apps, which they share: one file at a time.
      fileParallelism: false,
      sequence: { groupOrder: 1 },
      testTimeout: 240_000,
      hookTimeout: 600_000,
    },
  },
  {
    plugins: storybookVite.plugins,
    optimizeDeps: storybookVite.optimizeDeps,
    test: { name: 'stories', include: filesIn('test/stories', mode, false), browser: inChromium() },
  },
  {
    test: {
      name: 'storybook',
      include: filesIn('test/stories/site', mode),
      globalSetup: 'test/stories/site/build.ts',
      testTimeout: 480_000,
    },
  },
];

export default defineConfig(({ mode }) => ({
  resolve: { alias },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Vitest would leave one core free, and so run one file at a time on two.
    maxWorkers: Math.min(availableParallelism(), 4),
    projects: projectsFor(mode).map((project) => ({ ...project, extends: true })),
  },
}));
