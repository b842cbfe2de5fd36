import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, inject, test } from 'vitest';
import { installed, installedKit } from './apps.js';
import { run, tool } from './run.js';

const { folder, repository, tarball } = inject('packed');

let kit;
let modules;
beforeAll(async () => {
  kit = await installedKit();
  modules = readdirSync(join(kit, 'dist'), { recursive: true })
    .filter((path) => path.endsWith('.js'))
    .map((path) => ({ path, code: readFileSync(join(kit, 'dist', path), 'utf8') }));
});

const pathsOf = (list) => list.map(({ path }) => path);
const isClient = ({ code }) => /^["']use client["']/.test(code);
const sourceOf = ({ path }) =>
  ['.ts', '.tsx']
    .map((end) => join(repository, 'src', path.replace(/\.js$/, end)))
    .find(existsSync);

test('publint finds no fault', async () => {
  const { stdout } = await run(folder, tool('publint'), ['run', tarball, '--strict']);
  expect(stdout).not.toMatch(/Errors|Warnings/);
});

test('the types resolve for Node and for bundlers', async () => {
  const flags = ['--profile', 'esm-only', '--exclude-entrypoints', 'styles.css'];
  await expect(run(folder, tool('attw'), [tarball, ...flags])).resolves.toBeDefined();
});

test('each output file is one source module, with its declarations', () => {
  const hasTypes = ({ path }) => existsSync(join(kit, 'dist', path.replace(/\.js$/, '.d.ts')));
  expect(modules.length).toBeGreaterThan(100);
  expect(pathsOf(modules.filter((module) => !sourceOf(module) || !hasTypes(module)))).toEqual([]);
});

test("'use client' stands on every module that uses React", () => {
  const usingReact = modules.filter(({ code }) => /from "react[/"]/.test(code));
  expect(pathsOf(usingReact)).toContain('components/Game.js');
  expect(pathsOf(usingReact.filter((module) => !isClient(module)))).toEqual([]);
});

test("'use client' is kept where the source has it, and is never in the engine or the entry", () => {
  const inSource = (module) => isClient({ code: readFileSync(sourceOf(module), 'utf8') });
  const clients = pathsOf(modules.filter(isClient));
  expect(clients).toEqual(pathsOf(modules.filter(inSource)));
  expect(clients.filter((path) => !path.startsWith('components/'))).toEqual([]);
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
