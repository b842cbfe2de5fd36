// Each driver opens a page with the same few verbs: those that Playwright and Puppeteer share.
import { tmpdir } from 'node:os';
import { chromium } from 'playwright';
import puppeteer from 'puppeteer-core';
import { browsers, firefoxPath } from '../../scripts/browsers.js';
import { chromiumPath } from '../../scripts/chromium.js';
import { HOST, serve } from './serve.js';

const viewport = { width: 1100, height: 800 };

export const launchChromium = () => chromium.launch({ executablePath: chromiumPath() });

async function openChromium() {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport });
  return { page, version: browser.version(), close: () => browser.close() };
}

/** Playwright drives only its own build of Firefox. */
async function openFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    defaultViewport: viewport,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return { page, version: await browser.version(), close: () => browser.close() };
}

const WEBDRIVER_KEYS = {
  Enter: '\uE006',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** WebKitGTK's MiniBrowser on a virtual screen, over plain WebDriver. */
async function openWebKit() {
  const screen = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1280x1024x24'];
  // Otherwise it paints through Mesa's stand-in for a GPU, which crashes now and then.
  const onCpu = ['env', 'WEBKIT_SKIA_ENABLE_CPU_RENDERING=1'];
  const driver = await serve(tmpdir(), (port) => [
    ...screen,
    ...onCpu,
    'WebKitWebDriver',
    `--host=${HOST}`,
    `--port=${port}`,
  ]);
  async function send(method, path, body) {
    const response = await fetch(driver.url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const opening = send('POST', '/session', { capabilities: {} });
  opening.catch(driver.stop);
  const { sessionId, capabilities } = await opening;
  const session = `/session/${sessionId}`;
  const post = (path, body) => send('POST', `${session}/${path}`, body);
  const keyAction =
    (...types) =>
    (key) => {
      const actions = types.map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key }));
      return post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    };
  const page = {
    goto: (url) => post('url', { url }),
    evaluate: (task, ...args) =>
      post('execute/sync', { script: `return (${task})(...arguments)`, args }),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    keyboard: {
      down: keyAction('keyDown'),
      up: keyAction('keyUp'),
      press: keyAction('keyDown', 'keyUp'),
    },
  };
  const close = () => send('DELETE', session).finally(driver.stop);
  return { page, version: capabilities.browserVersion, close };
}

export const drivers = { Chromium: openChromium, Firefox: openFirefox, WebKit: openWebKit };

/** A browser that is not installed is skipped, except in CI, where it fails. */
export const isSkipped = (name) =>
  name !== 'Chromium' && !browsers[name].found() && !process.env.CI;
