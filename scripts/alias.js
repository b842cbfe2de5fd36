import { fileURLToPath } from 'node:url';

const source = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

/** Lets stories and tests import the kit by its public names, straight from the source. */
export const alias = {
  'grid-arcade/engine': source('engine/index.ts'),
  'grid-arcade/server': source('server/index.ts'),
  'grid-arcade/styles.css': source('styles.css'),
  'grid-arcade': source('index.ts'),
};
