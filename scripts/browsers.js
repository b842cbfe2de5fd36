import { existsSync } from 'node:fs';
import { chromiumPath, findProgram } from './chromium.js';

const FIREFOX_ON_MACOS = '/Applications/Firefox.app/Contents/MacOS/firefox';

/** `FIREFOX_BIN`, else the Firefox that is installed. */
export const firefoxPath = () =>
  process.env.FIREFOX_BIN ??
  findProgram('firefox-esr', 'firefox') ??
  [FIREFOX_ON_MACOS].find(existsSync);

/** The browsers that the tests play in: whether each is here, and the Debian packages that bring it. */
export const browsers = {
  Chromium: { found: chromiumPath, packages: ['chromium'] },
  Firefox: { found: firefoxPath, packages: ['firefox-esr'] },
  WebKit: {
    found: () => findProgram('WebKitWebDriver') && findProgram('xvfb-run'),
    packages: ['webkit2gtk-driver', 'xvfb', 'xauth'],
  },
};
