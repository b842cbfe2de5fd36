import { defineConfig } from 'vite';
import { alias } from '../scripts/alias.js';
import { propDocsPlugin } from './propDocs.ts';
import { recipesPlugin } from './recipes.ts';

export default defineConfig({
  resolve: { alias },
  plugins: [propDocsPlugin, recipesPlugin],
  // Found late, these would make the dev server reload the page.
  optimizeDeps: {
    include: [
      'fflate/browser',
      'zustand/vanilla',
      'react/jsx-dev-runtime',
      'ipaddr.js',
      'kysely',
      'obscenity',
      'sql.js',
      'uqr',
    ],
    exclude: ['pg'],
  },
  // The stories run a contest's server in the page, where it never asks for PostgreSQL.
  build: { rolldownOptions: { external: ['pg'] } },
});
