import { defineConfig } from 'vite';
import { bothFormats, checks, targets } from './scripts/build/output.js';

/** The components, the engine, the server and the stylesheet. `scripts/build/index.js` adds the rest. */
export default defineConfig({
  build: {
    ...targets,
    minify: false,
    cssMinify: true,
    cssCodeSplit: true,
    lib: {
      entry: {
        index: 'src/index.ts',
        'engine/index': 'src/engine/index.ts',
        'server/index': 'src/server/index.ts',
        styles: 'src/styles.css',
      },
    },
    rolldownOptions: {
      checks,
      external: [/^react($|\/)/, /^(zustand|fflate|kysely|libsql|pg|obscenity|ipaddr\.js)($|\/)/],
      // Each module stays a file of its own, and so keeps its 'use client'.
      output: bothFormats({ preserveModules: true, preserveModulesRoot: 'src' }),
    },
  },
});
