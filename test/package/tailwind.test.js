import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { installed } from './apps.js';
import { launchChromium } from './drivers.js';
import { serveFiles } from './files.js';
import { run } from './run.js';
import { openTab, styleOf } from './tab.js';

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser?.close());

test.each([
  ['before', ['grid-arcade/styles.css', './site.css']],
  ['after', ['./site.css', 'grid-arcade/styles.css']],
])(
  "with the kit's styles %s Tailwind's, its classes win and its reset does not",
  async (_, sheets) => {
    const app = await installed('tailwind');
    writeFileSync(join(app, 'styles.js'), sheets.map((sheet) => `import '${sheet}';`).join('\n'));
    await run(app, 'npx', ['vite', 'build']);
    const { url, stop } = await serveFiles(join(app, 'dist'));
    onTestFinished(stop);
    const { page, faults } = await openTab(browser);
    await page.goto(`${url}/index.html`);

    const game = page.locator('#shown');
    const play = game.getByRole('button', { name: 'Play' });
    expect((await game.boundingBox()).width).toBe(320);
    expect(await styleOf(page.locator('#hidden'), 'display')).toBe('none');
    expect(await styleOf(play, 'backgroundColor')).not.toBe('rgba(0, 0, 0, 0)');

    await play.click();
    await page.keyboard.press('ArrowRight');
    const red = await styleOf(page.getByText('Outside'), 'color');
    expect(red).not.toBe(await styleOf(page.locator('body'), 'color'));
    expect(await styleOf(game.getByText('Red', { exact: true }), 'color')).toBe(red);
    expect(faults).toEqual([]);
  },
);
