import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { installed } from './apps.js';

test('esbuild with splitting puts only the snake on its page, and warns of nothing', async () => {
  const app = await installed('react19');
  const contents = `
    import { SnakeGame } from 'grid-arcade';
    import { snakePilot } from 'grid-arcade/engine';
    window.kit = [SnakeGame, snakePilot];`;
  const { metafile, warnings } = await build({
    stdin: { contents, resolveDir: app },
    absWorkingDir: app,
    external: ['react'],
    define: { 'process.env.NODE_ENV': '"production"' },
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: 'out',
    write: false,
    metafile: true,
  });
  const first = new Set([metafile.outputs['out/stdin.js']]);
  for (const { imports } of first) {
    for (const { path, kind, external } of imports) {
      if (kind === 'import-statement' && !external) first.add(metafile.outputs[path]);
    }
  }
  const modules = [...first].flatMap(({ inputs }) => Object.keys(inputs)).join('\n');
  expect(modules).toContain('engine/games/snake/snake.js');
  const unwanted = /.*(engine\/games\/(?!snake)\w+\/|fflate|replay\/Replay|labels\/\w+English).*/g;
  expect(modules.match(unwanted)).toBeNull();
  expect(warnings).toEqual([]);
});
