import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    target: 'es2022',
    minify: false,
    cssMinify: true,
    cssCodeSplit: true,
    lib: {
      formats: ['es'],
      entry: {
        index: 'src/index.ts',
        'engine/index': 'src/engine/index.ts',
        styles: 'src/styles.css',
      },
    },
    rolldownOptions: {
      external: [/^react($|\/)/, /^(zustand|fflate)($|\/)/],
      output: { preserveModules: true, preserveModulesRoot: 'src' },
    },
  },
});
