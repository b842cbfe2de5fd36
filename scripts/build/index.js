// Builds all of `dist`. Run it from the repository's root, as `npm run build` does.
import { build } from 'vite';
import { buildDeclarations } from './declarations.js';
import { buildElementModules, buildStandalone } from './elements.js';
import { buildManifest } from './manifest.js';

await build({ logLevel: 'warn' });
await buildElementModules('dist');
await buildStandalone('dist');
buildDeclarations();
await buildManifest();
