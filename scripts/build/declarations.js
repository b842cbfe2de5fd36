import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, posix } from 'node:path';
import ts from 'typescript';

/** The declarations in a folder that some entry points lead to. The others are of private modules. */
function reachedIn(folder, entries) {
  const files = new Set(entries);
  for (const file of files) {
    const { importedFiles } = ts.preProcessFile(readFileSync(join(folder, file), 'utf8'));
    for (const { fileName } of importedFiles.filter((each) => each.fileName.startsWith('.'))) {
      files.add(posix.join(posix.dirname(file), fileName.replace(/\.js$/, '.d.ts')));
    }
  }
  return files;
}

/** The types, and what makes `dist/cjs` CommonJS. An ES module may take its types from there too. */
export function buildDeclarations() {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const all = 'dist/declarations';
  const flags = ['-p', 'tsconfig.build.json', '--outDir', all];
  execFileSync(process.execPath, [tsc, ...flags], { stdio: 'inherit' });

  const tags = readdirSync(join(all, 'elements/tags')).map((file) => `elements/tags/${file}`);
  const indexes = ['', 'engine/', 'server/', 'elements/'].map((folder) => `${folder}index.d.ts`);
  const entries = [...indexes, ...tags];
  for (const file of reachedIn(all, entries)) cpSync(join(all, file), `dist/cjs/${file}`);
  rmSync(all, { recursive: true });
  for (const entry of entries) {
    const path = posix.relative(posix.dirname(entry), `cjs/${entry.replace('.d.ts', '.js')}`);
    writeFileSync(`dist/${entry}`, `export * from './${path}';\n`);
  }

  // TypeScript checks that even an import for its effect leads somewhere.
  for (const folder of ['dist', 'dist/cjs']) writeFileSync(`${folder}/styles.d.ts`, 'export {};\n');
  writeFileSync('dist/cjs/package.json', '{ "type": "commonjs" }\n');
  writeFileSync('dist/cjs/styles.js', '// Jest cannot read CSS, and gets this in its place.\n');
}
