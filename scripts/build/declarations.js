import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The types of both formats, and what makes `dist/cjs` CommonJS. */
export function buildDeclarations() {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: 'inherit' });
  // TypeScript checks that even an import for its effect leads somewhere.
  writeFileSync('dist/styles.d.ts', 'export {};\n');
  for (const file of readdirSync('dist', { recursive: true })) {
    if (file.endsWith('.d.ts')) cpSync(`dist/${file}`, `dist/cjs/${file}`);
  }
  writeFileSync('dist/cjs/package.json', '{ "type": "commonjs" }\n');
  writeFileSync('dist/cjs/styles.js', '// Jest cannot read CSS, and gets this in its place.\n');
}
