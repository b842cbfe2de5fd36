import { onTestFinished } from 'vitest';

/** A tab for one test, with a record of its complaints and of the addresses that it asked for. */
export async function openTab(browser, options) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  page.setDefaultTimeout(60_000);
  const faults = [];
  const requests = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (line) => /error|warning/.test(line.type()) && faults.push(line.text()));
  page.on('request', (request) => requests.push(new URL(request.url())));
  return { page, faults, requests };
}

/** One computed style of the element that a locator finds. */
export const styleOf = (locator, name) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], name);
