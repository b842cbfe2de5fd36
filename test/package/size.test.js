import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { beforeAll, expect, test, vi } from 'vitest';
import { installed, installedKit } from './apps.js';

/**
 * In gzipped bytes. These are alarms, to make growth a decision: when code that is worth its
 * weight passes one, raise it, and update the figures in docs/hosts.md.
 */
const ALARMS = { component: 75_000, stylesheet: 10_000, standalone: 130_000, game: 12_000 };

/** The games that are built on the kit's exports alone, each with a piece of text that its code alone has. */
const GAMES = {
  DropGame: 'avoidBombs',
  FlyerGame: 'finishReached',
  MatchGame: 'lineUp',
  MemoryGame: 'findPairs',
  MergeGame: 'reachFlag',
};

/** Those that share the shooter's canvas too. */
const MOVING = ['DropGame', 'FlyerGame'];

/** What a plain snake has no use for, each with a piece of text that its code alone has. */
const UNWANTED = {
  'the plane': 'planeSpeed',
  'the doodle': 'fileName',
  ...GAMES,
  pilots: 'knowsStreets',
  'designed levels': '..##..##....##..##..',
  sound: 'OscillatorNode',
  gamepads: 'axes:',
  'saved games': ':unreadable',
  contests: 'grid-arcade:contest',
  "a contest's words": 'Games left',
  'the dashboard': 'ga-dash-',
  'the QR encoder': 'Data too long',
  races: 'Challenge a friend',
  'the replay parser': 'not valid JSON',
  fflate: 'invalid block type',
  translations: '游戏结束',
  'other themes': '#1d0b45',
};

const gzipped = (text) => gzipSync(text, { level: 9 }).length;

/** A production build, without React, of an app that is these lines: the chunks of its page, and all. */
async function bundle(name, code) {
  const root = await installed('react19');
  const input = join(root, `${name}.js`);
  writeFileSync(input, code);
  vi.stubEnv('NODE_ENV', 'production');
  const { output } = await build({
    root,
    logLevel: 'warn',
    build: { write: false, rolldownOptions: { input, external: /^react($|\/)/ } },
  });
  vi.unstubAllEnvs();
  const all = output.filter(({ type }) => type === 'chunk');
  const first = new Set(all.filter(({ isEntry }) => isEntry));
  for (const { imports } of first) {
    for (const chunk of all) if (imports.includes(chunk.fileName)) first.add(chunk);
  }
  return { first: [...first], all };
}

const codeOf = (chunks) => chunks.map(({ code }) => code).join('\n');

/** The share of each folder of the kit, and of each dependency, in some chunks before minifying. */
function sharesOf(chunks) {
  const modules = chunks.flatMap((chunk) => Object.entries(chunk.modules));
  const total = modules.reduce((sum, [, { renderedLength }]) => sum + renderedLength, 0);
  const shares = {};
  for (const [id, { renderedLength }] of modules) {
    const [, part = 'app'] =
      /node_modules\/(?:grid-arcade\/dist\/)?(\w+(\/\w+(?=\/))?)/.exec(id) ?? [];
    shares[part] = (shares[part] ?? 0) + (100 * renderedLength) / total;
  }
  return Object.entries(shares)
    .sort(([, a], [, b]) => b - a)
    .map(([part, share]) => `${part} ${share.toFixed(0)}%`);
}

const sizeOf = (chunks) => chunks.reduce((sum, { code }) => sum + gzipped(code), 0);
const bundleOf = (...names) =>
  bundle(names.join('-'), `import { ${names} } from 'grid-arcade'; window.kit = [${names}];`);

let snake, everything;
beforeAll(async () => {
  snake = await bundleOf('SnakeGame');
  everything = await bundle(
    'everything',
    `import * as kit from 'grid-arcade';
     import * as engine from 'grid-arcade/engine';
     window.kit = [kit, engine];`,
  );
});

// The tests with the network cut show that a snake needs no more than this.
test('all the script that a played snake needs is under its alarm', () => {
  const size = sizeOf(snake.first);
  const later = snake.all.filter((chunk) => !snake.first.includes(chunk));
  console.log(`SnakeGame: ${size} bytes (${sharesOf(snake.first).join(', ')})`);
  console.log(`On demand: ${later.map(({ name, code }) => `${name} ${gzipped(code)}`).join(', ')}`);
  expect(size).toBeLessThanOrEqual(ALARMS.component);
});

test.each(Object.keys(GAMES))(
  'what %s adds to the shared code is under its alarm',
  async (name) => {
    const shared = MOVING.includes(name) ? ['Game', 'movingArt'] : ['Game'];
    const size = sizeOf((await bundleOf(name)).first) - sizeOf((await bundleOf(...shared)).first);
    console.log(`${name}: ${size} bytes more than ${shared.join(' and ')}`);
    expect(size).toBeLessThanOrEqual(ALARMS.game);
  },
);

test.each([
  ['styles.css', ALARMS.stylesheet],
  ['standalone/snake.js', ALARMS.standalone],
])('%s is under its alarm', async (file, alarm) => {
  const size = gzipped(readFileSync(join(await installedKit(), 'dist', file)));
  console.log(`${file}: ${size} bytes`);
  expect(size).toBeLessThanOrEqual(alarm);
});

test.each(Object.entries(UNWANTED))('a snake comes without %s', (_, text) => {
  expect(codeOf(everything.all).includes(text), 'the kit still has this text').toBe(true);
  expect(codeOf(snake.first).includes(text)).toBe(false);
});
