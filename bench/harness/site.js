import { cpSync, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';

const pathTo = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Made anew for each use, since Vite writes into it. */
const configOf = (root, outDir) => ({
  configFile: false,
  root: pathTo(root),
  base: './',
  logLevel: 'error',
  resolve: {
    alias: {
      'grid-arcade/elements': pathTo('../../dist/elements/index.js'),
      'grid-arcade/engine': pathTo('../../dist/engine/index.js'),
      'grid-arcade/styles.css': pathTo('../../dist/styles.css'),
      'grid-arcade': pathTo('../../dist/index.js'),
      // Phaser's smaller build, which its package does not export.
      phaser: pathTo('../node_modules/phaser/dist/phaser-arcade-physics.min.js'),
    },
    // One React for all: react-game-snake brings React 16, and the kit would find the main install's.
    dedupe: ['react', 'react-dom'],
  },
  oxc: { jsx: { runtime: 'automatic' } },
  build: { outDir: pathTo(outDir), emptyOutDir: true },
  preview: { host: '127.0.0.1', port: 0 },
});

/** Whole sites, each built by itself, so that it carries only what it needs. */
const APPS = ['snake', 'plane', 'phaser', 'react'];

/** The kit's file for a script tag. */
export const STANDALONE = pathTo('../../dist/standalone/snake.js');

/** Bundles the pages for production, with the built kit, and serves them. */
export async function serveSite() {
  await build(configOf('../pages', '../dist'));
  for (const app of APPS) await build(configOf(`../apps/${app}`, `../dist/${app}`));
  if (existsSync(STANDALONE)) {
    cpSync(dirname(STANDALONE), pathTo('../dist/script'), { recursive: true });
    cpSync(pathTo('../apps/script'), pathTo('../dist/script'), { recursive: true });
  }
  const server = await preview(configOf('../pages', '../dist'));
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
