import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { beforeAll, expect, test, vi } from 'vitest';
import { installed, installedKit } from './apps.js';

/** In gzipped bytes. */
const BUDGET = { first: 15_000, onMount: 13_000, stylesheet: 3_000 };

/** What every `<SnakeGame>` imports once it has mounted. */
const ON_MOUNT = ['components/runtime/index.js', 'components/games/snake/drawings.js'];

/** The modules that a plain `<SnakeGame>` must not load. The hooks that download them are exempt. */
const UNWANTED = {
  'other games': /\/games\/(plane|doodle)\//,
  pilots: /\/pilot[/.]/,
  'designed levels': /\/snake\/levels[/.]/,
  sound: /\/sound\/(?!useSound\.js)|\/sounds\.js/,
  gamepads: /\/input\/gamepad\.js/,
  storage: /\/storage\/(?!useStorage\.js)/,
  translations: /\/translations\//,
  'the lcd and neon themes': /\/themes\/(lcd|neon)\.js/,
};

const gzipped = (text) => gzipSync(text, { level: 9 }).length;

/** The chunks of a production build of an app that imports one component, without React. */
async function bundle(component) {
  const root = await installed('react19');
  const input = join(root, `${component}.js`);
  writeFileSync(input, `import { ${component} } from 'grid-arcade'; window.Game = ${component};`);
  vi.stubEnv('NODE_ENV', 'production');
  const { output } = await build({
    root,
    logLevel: 'warn',
    build: { write: false, rolldownOptions: { input, external: /^react($|\/)/ } },
  });
  vi.unstubAllEnvs();
  return output.filter(({ type }) => type === 'chunk');
}

/** Some chunks, and all that they import statically. */
function withImports(chunks, roots) {
  const found = new Set(roots);
  for (const { imports } of found) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  }
  return [...found];
}

const loaded = {};
beforeAll(async () => {
  const chunks = await bundle('SnakeGame');
  const chunkOf = (path) =>
    chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(path)));
  loaded.first = withImports(
    chunks,
    chunks.filter(({ isEntry }) => isEntry),
  );
  loaded.onMount = withImports(chunks, ON_MOUNT.map(chunkOf)).filter(
    (chunk) => !loaded.first.includes(chunk),
  );
});

test.each([
  ['at first', 'first'],
  ['on mount', 'onMount'],
])('what SnakeGame loads %s is within its budget', (when, stage) => {
  const sizes = loaded[stage].map(({ name, code }) => [name, gzipped(code)]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  const parts = sizes.map((part) => part.join(' ')).join(', ');
  console.log(`SnakeGame ${when}: ${total} of ${BUDGET[stage]} bytes (${parts})`);
  expect(total).toBeLessThanOrEqual(BUDGET[stage]);
});

test('the stylesheet is within its budget', async () => {
  const size = gzipped(readFileSync(join(await installedKit(), 'dist/styles.css')));
  console.log(`styles.css: ${size} of ${BUDGET.stylesheet} bytes`);
  expect(size).toBeLessThanOrEqual(BUDGET.stylesheet);
});

test.each(Object.entries(UNWANTED))('SnakeGame loads no code of %s', async (_, pattern) => {
  const files = readdirSync(join(await installedKit(), 'dist'), { recursive: true });
  expect(files, 'the pattern still matches a module').toContainEqual(
    expect.stringMatching(pattern),
  );

  const modules = [...loaded.first, ...loaded.onMount].flatMap((chunk) =>
    Object.entries(chunk.modules),
  );
  const ids = modules.filter(([, { renderedLength }]) => renderedLength).map(([id]) => id);
  expect(ids.filter((id) => pattern.test(id))).toEqual([]);
});
