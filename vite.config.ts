import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    target: 'es2022',
    // The first with light-dark(), which themes use.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    minify: false,
    cssMinify: true,
    cssCodeSplit: true,
    lib: {
      formats: ['es'],
      entry: {
        index: 'src/index.ts',
        'engine/index': 'src/engine/index.ts',
        'server/index': 'src/server/index.ts',
        styles: 'src/styles.css',
      },
    },
    rolldownOptions: {
      // Each module stays a file of its own, and so keeps its 'use client'.
      checks: { moduleLevelDirective: false },
      external: [/^react($|\/)/, /^(zustand|fflate|kysely|libsql|pg)($|\/)/],
      output: { preserveModules: true, preserveModulesRoot: 'src' },
    },
  },
});
