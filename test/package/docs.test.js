import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { installed } from './apps.js';
import { checkout, run, tool } from './run.js';

const { repository } = inject('packed');

const FENCE = /^( *)```(\w*).*\n([^]*?)^\1```$/gm;

const pages = readdirSync(repository)
  .concat(
    ...['docs', 'examples'].map((folder) =>
      readdirSync(join(repository, folder), { recursive: true }).map((file) => join(folder, file)),
    ),
  )
  .filter((path) => path.endsWith('.md'));

const read = (page) => readFileSync(join(repository, page), 'utf8');
const proseOf = (page) => read(page).replace(FENCE, '');

/** A page's ts and tsx blocks. Blank lines stand before each, so that an error names the page's line. */
function modulesOf(page) {
  const text = read(page);
  const blocks = [...text.matchAll(FENCE)].filter(([, , language]) => /^tsx?$/.test(language));
  return blocks.map(({ 2: language, 3: code, index }) => {
    const line = text.slice(0, index).split('\n').length;
    return {
      file: `${page.replaceAll('/', '-')}.${line}.${language}`,
      code: '\n'.repeat(line) + code,
    };
  });
}

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

function isBroken(page, link) {
  const [path, anchor] = decodeURI(link).split('#');
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(join(repository, target))) return true;
  return !!anchor && target.endsWith('.md') && !anchorsOf(target).includes(anchor);
}

test.each(pages)('the relative links of %s lead somewhere', (page) => {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, '');
  const links = [...prose.matchAll(/(?:\]\(|\b(?:src|href)=")([^)"\s]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !/^\w+:/.test(link) && isBroken(page, link))).toEqual([]);
});

/** Compiles the blocks of some pages against the package, beside the samples that they import. */
async function compile(name, sources, samples) {
  // The Next.js app has the types that a server's code needs. Its own build skips a dot folder.
  const folder = join(await installed('next'), `.${name}`);
  mkdirSync(join(folder, 'node_modules/@types'), { recursive: true });
  for (const name of ['kysely', 'vite', 'vitest', '@types/react-dom', '@testing-library']) {
    symlinkSync(
      join(checkout, 'node_modules', name),
      join(folder, 'node_modules', name),
      'junction',
    );
  }
  cpSync(join(repository, samples), folder, { recursive: true });

  const modules = sources.flatMap(modulesOf);
  for (const { file, code } of modules) writeFileSync(join(folder, file), code);
  const compilerOptions = { moduleDetection: 'force', types: ['node', 'vite/client'] };
  const config = {
    extends: '../tsconfig.json',
    compilerOptions,
    files: modules.map(({ file }) => file),
    include: [],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));

  expect(modules).not.toEqual([]);
  return (await run(folder, tool('tsc'), [])).stdout;
}

test('every ts and tsx block compiles against the package, as a module of its own', async () => {
  expect(await compile('docs', pages, 'src/stories/own-games')).toBe('');
});

test('every program in the docs of 0.1.0 still compiles', async () => {
  const released = 'test/fixtures/released/docs';
  expect(await compile('released', [`${released}/programs.md`], released)).toBe('');
});
