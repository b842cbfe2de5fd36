import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';

const pathTo = (file) => fileURLToPath(new URL(file, import.meta.url));

const config = {
  configFile: false,
  root: pathTo('../pages'),
  logLevel: 'error',
  resolve: {
    alias: {
      'grid-arcade/engine': pathTo('../../dist/engine/index.js'),
      'grid-arcade/styles.css': pathTo('../../dist/styles.css'),
      'grid-arcade': pathTo('../../dist/index.js'),
    },
    // One React for all: react-game-snake brings React 16, and the kit would find the main install's.
    dedupe: ['react', 'react-dom'],
  },
  oxc: { jsx: { runtime: 'automatic' } },
  build: { outDir: pathTo('../dist'), emptyOutDir: true },
  preview: { host: '127.0.0.1', port: 0 },
};

/** Bundles the pages for production, with the built kit, and serves them. */
export async function serveSite() {
  await build(config);
  const server = await preview(config);
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
