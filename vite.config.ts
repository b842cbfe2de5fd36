import { defineConfig } from 'vite';
import { builtInLibraries } from './scripts/build/libraries.js';
import { bothFormats, checks, targets } from './scripts/build/output.js';
import { starReexports } from './scripts/build/reexports.js';

// Each ES module stays a file of its own, and so keeps its 'use client'. Only Jest needs CommonJS.
const [modules, commonJs] = bothFormats('chunks/[name].js');
const eachAlone = {
  preserveModules: true,
  preserveModulesRoot: 'src',
  chunkFileNames: '[name].js',
};

/** The components, the engine, the server and the stylesheet. `scripts/build/index.js` adds the rest. */
export default defineConfig({
  plugins: [
    builtInLibraries(['ipaddr.js', 'kysely', 'obscenity']),
    starReexports(['index.js', 'engine/index.js']),
  ],
  build: {
    ...targets,
    minify: false,
    cssMinify: true,
    cssCodeSplit: true,
    lib: {
      entry: {
        index: 'src/index.ts',
        'react-server': 'src/react-server.ts',
        'engine/index': 'src/engine/index.ts',
        'server/index': 'src/server/index.ts',
        styles: 'src/styles.css',
      },
    },
    rolldownOptions: {
      checks,
      external: [/^react($|\/)/, /^(zustand|fflate|uqr|libsql|pg)($|\/)/],
      // Inlining leaves imports of nothing behind, and esbuild warns of each.
      optimization: { inlineConst: false },
      output: [{ ...modules, ...eachAlone }, commonJs],
    },
  },
});
