// A contest on Cloudflare Workers: bundled by Wrangler, and run on its local runtime.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createGameStore, snake, toShareCode } from 'grid-arcade/engine';
import { expect, onTestFinished, test } from 'vitest';
import { postgresFolder, startPostgres } from '../../scripts/postgres.js';
import { installed } from './apps.js';
import { run } from './run.js';

test.runIf(postgresFolder())('games are entered on PostgreSQL, in turn and at once', async () => {
  const app = await installed('worker');
  await run(app, 'npx', ['wrangler', 'deploy', '--dry-run', '--outdir', 'built']);
  const postgres = await startPostgres({ fsync: 'off' });
  const { Miniflare } = createRequire(join(app, 'worker.js'))('miniflare');
  const worker = new Miniflare({
    modulesRoot: app,
    modules: [{ type: 'ESModule', path: join(app, 'built/worker.js') }],
    compatibilityDate: '2025-07-01',
    compatibilityFlags: ['nodejs_compat'],
    bindings: { DATABASE_URL: postgres.address },
    cf: false,
  });
  onTestFinished(() => worker.dispose().then(postgres.stop));
  const url = await worker.ready;

  async function play() {
    const key = crypto.randomUUID();
    const send = async (request) =>
      (await fetch(url, { method: 'POST', body: JSON.stringify({ key, ...request }) })).json();
    const { attempt, seed } = await send({ action: 'start', nonce: key });
    const store = createGameStore(snake, { seed });
    store.step();
    return send({ action: 'enter', attempt, replay: toShareCode(store.getReplay()) });
  }
  const answers = [...(await Promise.all([play(), play(), play()])), await play()];
  expect(answers).toMatchObject(Array(4).fill({ late: false }));
  expect((await (await fetch(url)).json()).standings.players).toBe(4);
});
