import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs that is on the PATH. */
export const findProgram = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** `CHROME_BIN`, else the Chromium on the PATH. Without either, Playwright uses its own. */
export const chromiumPath = () =>
  process.env.CHROME_BIN ?? findProgram('chromium', 'chromium-browser', 'google-chrome');
