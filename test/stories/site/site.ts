import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { preview } from 'vite';
import { afterEach, beforeAll, beforeEach, expect, inject } from 'vitest';
import { chromiumPath } from '../../../scripts/chromium.js';

/** Long enough for a busy machine. Nothing waits for it unless it fails. */
export const PATIENT = { timeout: 60_000 };

/** The frame in which the Storybook shows a story. */
export const frameOf = (page) => page.frameLocator('#storybook-preview-iframe');

/** Where the links to other pages and sections lead. */
export const hrefs = (within) =>
  within
    .locator('a[href*="?path="], .sbdocs-content :is(p, li, td) a[href^="#"]')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));

/** Goes to a story as the sidebar does, which is quicker than loading the site again. */
export async function turnTo(page, storyId: string) {
  await page.evaluate((id) => {
    const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
    return new Promise((resolve) => {
      channel.on('storyRendered', (rendered) => rendered === id && resolve());
      channel.emit('navigateUrl', `?path=/story/${id}`);
    });
  }, storyId);
}

/** Serves the built Storybook from a sub-path, and gives each test a page. Any fault on a page fails it. */
export function useSite() {
  const outDir = inject('storybook');
  const entries = Object.values(
    JSON.parse(readFileSync(join(outDir, 'index.json'), 'utf8')).entries,
  );
  const stories = entries.filter(({ type, tags }) => type === 'story' && tags.includes('dev'));
  const site = { entries, stories, openPage, url: '', page: undefined, frame: undefined };
  const faults: string[] = [];
  let browser;

  /** A page in a browser profile of its own. */
  async function openPage(options = {}) {
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, ...options });
    page.setDefaultTimeout(PATIENT.timeout);
    await page.route(
      ({ href }) => !href.startsWith(site.url),
      (route) => (faults.push(`outside: ${route.request().url()}`), route.abort()),
    );
    page.on('response', (reply) => reply.status() >= 400 && faults.push(`missing: ${reply.url()}`));
    page.on('pageerror', (error) => faults.push(error.message));
    return page;
  }

  beforeAll(async () => {
    const server = await preview({
      configFile: false,
      appType: 'mpa',
      base: '/some/sub-path/',
      build: { outDir },
      preview: { host: '127.0.0.1', port: 0 },
    });
    [site.url] = server.resolvedUrls.local;
    browser = await chromium.launch({ executablePath: chromiumPath() });
    return () => Promise.all([browser.close(), server.close()]);
  });

  beforeEach(async () => {
    site.page = await openPage();
    site.frame = frameOf(site.page);
  });

  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });

  return site;
}
