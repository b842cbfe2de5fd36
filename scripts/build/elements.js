// The custom elements: the kit's components with Preact in React's place, and all that they import.
import { readdirSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { minify } from '@swc/core';
import { build, mergeConfig } from 'vite';
import { bothFormats, checks, targets } from './output.js';
import { importSource } from './source.js';

const namesIn = (folder) => readdirSync(folder).map((file) => parse(file).name);

const onPreact = {
  configFile: false,
  logLevel: 'warn',
  resolve: { alias: { react: 'preact/compat' } },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    ...targets,
    emptyOutDir: false,
    cssMinify: true,
    rolldownOptions: { checks },
  },
};

const buildOnPreact = (options, more) => build(mergeConfig(onPreact, { build: options, ...more }));

/** As a script's first line, this has Chromium compile all of it while it arrives, off the main thread. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const NOTICE = '/*! grid-arcade, and the libraries in licenses.md. MIT licence. */';

/** `grid-arcade/elements` and one entry a tag. What the components download later stays a chunk. */
export function buildElementModules(outDir) {
  const entries = ['index', ...namesIn('src/elements/tags').map((name) => `tags/${name}`)];
  const entry = entries.map((name) => [`elements/${name}`, `src/elements/${name}.ts`]);
  return buildOnPreact({
    outDir,
    lib: { entry: Object.fromEntries(entry) },
    license: { fileName: 'standalone/licenses.md' },
    rolldownOptions: { output: bothFormats('elements/chunks/[name].js') },
  });
}

/** An `import()` of the kit's own, and the name of the one export that it may pick at once. */
const LATER_IMPORT = /\bimport\((["']\.[^"']+["'])\)(?:\.then\(\(\{ (\w+) \}\) => \2\))?/g;

/**
 * Turns each `import()` into a plain import, since a script has it all anyway. The bundler would
 * otherwise wrap every module that one leads to, so as to run it late, which costs kilobytes.
 */
const importAtOnce = {
  name: 'import-at-once',
  transform(source, id) {
    if (!/\/src\/.+\.tsx?$/.test(id)) return;
    const imports = [];
    const code = source.replace(LATER_IMPORT, (_, path, only) => {
      const name = `imported${imports.length}`;
      imports.push(`import ${only ? `{ ${only} as ${name} }` : `* as ${name}`} from ${path};`);
      return `Promise.resolve(${name})`;
    });
    return imports.length ? { code: `${code}\n${imports.join('\n')}`, map: null } : undefined;
  },
};

/**
 * SWC's scripts are over a kilobyte smaller than Vite's own, gzipped. They are in ASCII, so that a
 * page or a server that names no charset cannot garble them.
 */
const minifyScript = {
  name: 'minify-script',
  async generateBundle(_, bundle) {
    const format = { asciiOnly: true, comments: false, preamble: `${COMPILE_HINT}\n${NOTICE}\n` };
    for (const chunk of Object.values(bundle)) {
      chunk.code = (await minify(chunk.code, { compress: true, mangle: true, format })).code;
    }
  },
};

/** One classic script that asks for no other. What it exports joins `window.GridArcade`. */
function buildScript(outDir, entry, file, more) {
  const lib = { entry, formats: ['iife'], name: 'GridArcade', fileName: () => file };
  // Strict within its own function, which spares any script that a host joins to it.
  const output = { extend: true, intro: "'use strict';" };
  const rolldownOptions = { output, plugins: [importAtOnce, minifyScript] };
  return buildOnPreact({ outDir, lib, minify: false, rolldownOptions }, more);
}

/** A translation as a script of its own, named after its language tag: `languages/zh-Hans.js`. */
function buildLanguage(outDir, name) {
  const entry = resolve('src/elements/standalone/language.js');
  const code = `
    import { ${name} } from '../../looks/translations/index.js';
    import { addTranslations } from '../languages.js';
    addTranslations({ ${name} });
    export { ${name} };`;
  const plugin = {
    name: 'language-entry',
    resolveId: (id) => (id === entry ? id : undefined),
    load: (id) => (id === entry ? code : undefined),
  };
  const tag = name.replace(/[A-Z]/, '-$&');
  return buildScript(outDir, entry, `standalone/languages/${tag}.js`, { plugins: [plugin] });
}

/** The script of a tag. A game's has the leaderboard and no other game; the dashboard's plays them all back. */
export function buildTagScript(outDir, name) {
  const file = `standalone/${name}.js`;
  if (name === 'dashboard') return buildScript(outDir, 'src/elements/tags/dashboard.ts', file);
  const standIn = (module) => [`./${module}.js`, resolve(`src/elements/standalone/${module}.ts`)];
  const alias = Object.fromEntries(['shippedGames', 'downloadQr', 'onPlane'].map(standIn));
  return buildScript(outDir, `src/elements/standalone/${name}.ts`, file, { resolve: { alias } });
}

/** The folder `standalone`: a script for each tag, each language and the QR code, and the styles for Safari before 16.4. */
export async function buildStandalone(outDir) {
  const tags = namesIn('src/elements/tags').filter((name) => name !== 'leaderboard');
  for (const name of tags) await buildTagScript(outDir, name);
  await buildScript(outDir, 'src/components/contest/qrDrawing.ts', 'standalone/qr.js');
  const translations = await importSource('src/looks/translations/index.ts');
  for (const name of Object.keys(translations)) await buildLanguage(outDir, name);
  const output = { assetFileNames: 'standalone/styles.css' };
  await buildOnPreact({ outDir, rolldownOptions: { input: 'src/elements/styles.css', output } });
}
