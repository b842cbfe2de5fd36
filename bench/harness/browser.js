import { chromium } from 'playwright';
import { chromiumPath } from '../../scripts/chromium.js';
import { serveSite } from './site.js';

/** This wide, snake-game-react draws a board of 600 pixels like the rest. */
const VIEWPORT = { width: 1715, height: 800 };

/** Starts Chromium on the benchmark's pages. */
export async function openBrowser() {
  const site = await serveSite();
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  const context = await browser.newContext({ viewport: VIEWPORT });
  const system = await browser.newBrowserCDPSession();
  // This tab keeps the window open: a new one for each case would cost more CPU than the case.
  await context.newPage();

  /**
   * Mounts a case's page in a new tab and hands it to `use`, which opens a whole app itself. An
   * error in the page fails the case.
   */
  async function withTab({ page: name, props, viewport, isApp }, use) {
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    async function run() {
      if (viewport) await page.setViewportSize(viewport);
      if (!isApp) await page.goto(site.url);
      const session = await context.newCDPSession(page);
      if (isApp) return use({ page, session, browser, url: `${site.url}${name}/` });
      await session.send('Performance.enable', { timeDomain: 'threadTicks' });
      await call(session, 'mount', [name, props]);
      const probe = (verb, ...values) => call(session, `probe.${verb}`, values);
      return use({ page, session, system, browser, probe });
    }
    const result = await run().catch((error) => errors.push(error.message));
    await page.close();
    if (errors.length) throw new Error(errors.join(' '));
    return result;
  }

  return {
    version: browser.version(),
    withTab,
    close: () => Promise.all([browser.close(), site.close()]),
  };
}

/** Calls a function of the page. Playwright's `evaluate` would cost the page more than a tick. */
async function call(session, name, values) {
  const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
    expression: `${name}(...${JSON.stringify(values)})`,
    awaitPromise: true,
    returnByValue: true,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
  return result.value;
}
