// Builds all of `dist`. Run it from the repository's root, as `npm run build` does.
import { rmSync } from 'node:fs';
import { build } from 'vite';
import { buildDeclarations } from './declarations.js';
import { buildElementModules, buildStandalone } from './elements.js';
import { buildManifest } from './manifest.js';

await build({ logLevel: 'warn' });
// Server components are ES modules.
rmSync('dist/cjs/react-server.js');
await buildElementModules('dist');
await buildStandalone('dist');
buildDeclarations();
await buildManifest();
