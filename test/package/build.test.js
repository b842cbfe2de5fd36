import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { installed, installedKit } from './apps.js';
import { run, tool } from './run.js';

const { folder, repository, tarball } = inject('packed');

test('publint finds no fault', async () => {
  const { stdout } = await run(folder, tool('publint'), ['run', tarball, '--strict']);
  expect(stdout).not.toMatch(/Errors|Warnings/);
});

test('npm would publish only the build and its papers, with no warning', async () => {
  const kit = await installedKit();
  const papers = ['CHANGELOG.md', 'LICENSE', 'README.md', 'docs', 'package.json'];
  expect(readdirSync(kit).sort()).toEqual([...papers, 'dist'].sort());
  const paths = readdirSync(kit, { recursive: true });
  expect(paths.filter((path) => /\.(map|test\.\w+|stories\.\w+)$/.test(path))).toEqual([]);

  const { stderr } = await run(folder, 'npm', ['publish', tarball, '--dry-run', '--offline']);
  // Whoever runs the tests need not be logged in.
  expect(stderr.match(/^npm warn (?!.*requires you to be logged in).*/gim)).toBeNull();
});

test("a site gets none of the server's libraries as a package, and needs none of their types", async () => {
  const modules = join(await installed('node'), 'node_modules');
  const names = readdirSync(modules).filter((name) => !name.startsWith('.'));
  expect(names).toEqual(['fflate', 'grid-arcade', 'uqr', 'zustand']);
  const dist = join(modules, 'grid-arcade/dist');
  const types = readdirSync(dist, { recursive: true }).filter((path) => path.endsWith('.d.ts'));
  const text = types.map((path) => readFileSync(join(dist, path), 'utf8')).join('');
  expect(text.match(/(from |import\()['"](?!\.|react|zustand)[\w@/.-]+/g)).toBeNull();
});

test('the types resolve under every moduleResolution', async () => {
  const tags = ['snake', 'plane', 'doodle', 'leaderboard'].map((id) => `elements/${id}`);
  const flags = ['--entrypoints', '.', 'engine', 'server', 'elements', ...tags];
  const { stdout } = await run(folder, tool('attw'), [tarball, ...flags]);
  expect(stdout).toContain('No problems found');
});

test.each([
  ['Node10', 'CommonJS', 'tsx'],
  ['NodeNext', 'NodeNext', 'cts'],
  ['Bundler', 'ESNext', 'tsx'],
])('an app with moduleResolution %s compiles', async (moduleResolution, module, extension) => {
  const app = await installed('react19');
  const file = `imports.${extension}`;
  const program = `
    import { SnakeGame } from 'grid-arcade';
    import { neonTheme } from 'grid-arcade/elements';
    import 'grid-arcade/elements/snake';
    import { snake } from 'grid-arcade/engine';
    import { createContest } from 'grid-arcade/server';
    import 'grid-arcade/styles.css';
    import { createElement } from 'react';
    createElement(SnakeGame, { theme: neonTheme });
    createContest({ game: snake, database: 'scores.sqlite' });
    // @ts-expect-error The types were found, and are not any.
    createElement(SnakeGame, { columns: 'many' });`;
  writeFileSync(join(app, file), program);
  const compilerOptions = {
    module,
    moduleResolution,
    ignoreDeprecations: '6.0',
    skipLibCheck: true,
  };
  const config = { extends: './tsconfig.json', compilerOptions, files: [file] };
  writeFileSync(join(app, 'imports.json'), JSON.stringify(config));
  expect((await run(app, tool('tsc'), ['-p', 'imports.json'])).stdout).toBe('');
});

test('a server component can import the kit, and gets its themes as data', async () => {
  const dist = join(await installedKit(), 'dist');
  const modules = readdirSync(dist, { recursive: true })
    .filter((path) => path.endsWith('.js'))
    .map((path) => ({ path, code: readFileSync(join(dist, path), 'utf8') }));
  const isClient = ({ code }) => /^["']use client["']/.test(code);
  const usingReact = modules.filter(({ code }) => /from "react[/"]/.test(code));
  const data = modules.filter(({ path }) => /^(index|engine|looks|server)\b/.test(path));

  expect([usingReact.length, data.length]).not.toContain(0);
  expect(usingReact.filter((module) => !isClient(module)).map(({ path }) => path)).toEqual([]);
  expect(data.filter(isClient).map(({ path }) => path)).toEqual([]);
});

test("the stylesheet begins with its layers' order, and has nothing that Safari 16 would drop", async () => {
  const css = readFileSync(join(await installedKit(), 'dist/styles.css'), 'utf8');
  expect(css).toMatch(/^@layer theme,base,components,utilities;/);
  // Nesting, colour functions and the range syntax of media queries came later.
  expect(css.match(/[{;}]\s*&|light-dark\(|color-mix\(|@media[^{]*[<>]/g)).toBeNull();
});

test("Node resolves the stylesheet itself, and not Jest's stand-in", async () => {
  const script = "require.resolve('grid-arcade/styles.css')";
  const { stdout } = await run(await installed('node'), 'node', ['--print', script]);
  expect(stdout.trim()).toMatch(/styles\.css$/);
});

test('the engine plays and verifies in plain Node, with no React installed', async () => {
  const script = `
    import { createGameStore, snake, snakePilot, toShareCode, verifyReplay } from 'grid-arcade/engine';
    const store = createGameStore(snake, { seed: 7 });
    const pilots = [snakePilot()];
    while (store.getState().frame.status.scores[0] < 5) store.step(pilots);
    const code = await toShareCode(store.getReplay());
    console.log(JSON.stringify(verifyReplay(code, { game: snake, options: { seed: 7 } })));`;
  const server = await installed('node');
  const { stdout } = await run(server, 'node', ['--input-type=module', '--eval', script]);
  expect(existsSync(join(server, 'node_modules/react'))).toBe(false);
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, scores: [5] });
});

test('no lockfile names a registry', () => {
  const lockfiles = ['package-lock.json', 'bench/package-lock.json'];
  const texts = lockfiles.map((file) => readFileSync(join(repository, file), 'utf8'));
  expect(texts.flatMap((text) => text.match(/"resolved": "http.*/g) ?? [])).toEqual([]);
});
