import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { manualIndexer, manualPlugin } from './manual.ts';
import { standaloneScripts } from './standalone.ts';

export default {
  framework: {
    name: '@storybook/react-vite',
    options: { builder: { viteConfigPath: '.storybook/vite.config.ts' } },
  },
  stories: ['../src/stories/**/*.stories.tsx', '../*.md', '../docs/*.md'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: (others = []) => [...others, standaloneScripts()],
  docs: { defaultName: 'Overview' },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: {
    backgrounds: false,
    interactions: false,
    measure: false,
    outline: false,
    sidebarOnboardingChecklist: false,
  },
  // See propDocs.ts, which also follows the generic types.
  typescript: { reactDocgen: false },
  experimental_indexers: (indexers = []) => [manualIndexer, ...indexers],
  viteFinal: (config) =>
    mergeConfig(
      { ...config, plugins: [manualPlugin, ...(config.plugins ?? [])] },
      {
        build: {
          chunkSizeWarningLimit: 2000,
          // 'use client' means nothing in a static site.
          rolldownOptions: { checks: { moduleLevelDirective: false, bundlerTimings: false } },
        },
      },
    ),
} satisfies StorybookConfig;
