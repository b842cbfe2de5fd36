import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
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

export default defineConfig({
  resolve: { alias },
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'engine', include: ['test/engine/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'server',
          include: ['test/server/*.test.js'],
          globalSetup: 'test/server/setup.js',
          hookTimeout: 60_000,
        },
      },
      { extends: true, test: { name: 'session', include: ['test/session/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'elements',
          include: ['test/elements/*.test.js'],
          globalSetup: 'test/elements/setup.js',
          fileParallelism: false,
          hookTimeout: 60_000,
        },
      },
      { extends: true, test: { name: 'pictures', include: ['test/pictures/*.test.js'] } },
      {
        extends: true,
        test: { name: 'unit', environment: 'jsdom', include: ['test/unit/**/*.test.{ts,tsx}'] },
      },
      {
        extends: true,
        // Found only once the tests run, these would make Vite reload the page under them.
        optimizeDeps: {
          include: [
            '@mui/material',
            'fflate/browser',
            'kysely',
            'reveal.js',
            'sql.js',
            'swiper/react',
            'vaul',
          ],
        },
        test: {
          name: 'browser',
          include: ['test/components/**/*.test.{ts,tsx}'],
          fileParallelism: false,
          browser: inChromium(),
        },
      },
      {
        extends: true,
        test: {
          name: 'package',
          include: ['test/package/*.test.js'],
          globalSetup: 'test/package/pack.js',
          // These install, build and play real apps: one file at a time, after all other tests.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 240_000,
          hookTimeout: 600_000,
        },
      },
      {
        extends: true,
        plugins: storybookVite.plugins,
        optimizeDeps: storybookVite.optimizeDeps,
        test: {
          name: 'stories',
          include: ['test/stories/*.test.ts'],
          fileParallelism: false,
          browser: inChromium(),
        },
      },
      {
        extends: true,
        test: {
          name: 'storybook',
          include: ['test/stories/site/*.test.ts'],
          globalSetup: 'test/stories/site/build.ts',
          fileParallelism: false,
          testTimeout: 480_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
});
