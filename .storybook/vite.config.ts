import { defineConfig } from 'vite';
import { alias } from '../scripts/alias.js';
import { propDocsPlugin } from './propDocs.ts';
import { recipesPlugin } from './recipes.ts';

export default defineConfig({
  resolve: { alias },
  plugins: [propDocsPlugin, recipesPlugin],
  // Found late, these would make the dev server reload the page.
  optimizeDeps: { include: ['fflate', 'zustand/vanilla', 'react/jsx-dev-runtime'] },
  build: {
    chunkSizeWarningLimit: 2000,
    // 'use client' means nothing in a static site.
    rolldownOptions: { checks: { moduleLevelDirective: false, pluginTimings: false } },
  },
});
