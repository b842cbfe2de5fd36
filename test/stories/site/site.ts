import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from 'playwright';
import { preview } from 'vite';
import { chromiumPath } from '../../../scripts/chromium.js';

/** The frame in which the Storybook shows a story. */
export const frameOf = (page) => page.frameLocator('#storybook-preview-iframe');

/** Builds the Storybook, serves it from a sub-path, and opens a page that notes every fault. */
export async function openSite() {
  const outDir = await mkdtemp(join(tmpdir(), 'grid-arcade-storybook-'));
  await promisify(execFile)('npm', ['run', 'build-storybook', '--', '--output-dir', outDir], {
    env: { ...process.env, NODE_ENV: 'production', VITEST: '' },
  }).catch(({ stdout, stderr }) => Promise.reject(new Error(stdout + stderr)));
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/some/sub-path/',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const [url] = server.resolvedUrls.local;
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  const faults: string[] = [];

  /** A page in a browser profile of its own. */
  async function openPage(options = {}) {
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, ...options });
    page.setDefaultTimeout(60_000);
    await page.route(
      ({ href }) => !href.startsWith(url),
      (route) => (faults.push(`outside: ${route.request().url()}`), route.abort()),
    );
    page.on('response', (reply) => reply.status() >= 400 && faults.push(`missing: ${reply.url()}`));
    page.on('pageerror', (error) => faults.push(error.message));
    return page;
  }

  const page = await openPage();
  return {
    url,
    page,
    faults,
    frame: frameOf(page),
    openPage,
    closeOtherPages: () =>
      Promise.all(browser.contexts().map((each) => each !== page.context() && each.close())),
    entries: Object.values(JSON.parse(await readFile(join(outDir, 'index.json'), 'utf8')).entries),
    async close() {
      await browser.close();
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}
