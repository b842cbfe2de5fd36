import { snake, toText } from 'grid-arcade/engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { createContestInPage } from '../../src/stories/contests/serveInPage.js';
import { games, PATIENT, show, storeOf } from './stories.js';

const code = () => document.querySelector('pre').textContent;
const jsx = () => /<\w+Game[^]*\/>/.exec(code())[0].replace(/\s+/g, ' ');
const frame = () => storeOf(games()[0]).getState().frame;
const row = (y: number) => toText(frame()).split('\n')[y];
const cell = (x: number, y: number) =>
  page.elementLocator(document.querySelector(`#cell-${x}-${y}`));
const pickBrush = (name: string) => page.getByRole('radio', { name }).click();

function choose(label: string, option: string) {
  const select = page.getByRole('combobox', { name: label });
  return select.selectOptions(select.getByRole('option', { name: option, exact: true }));
}

const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
const sees = (text: string | RegExp) => expect.element(page.getByText(text).first()).toBeVisible();
const level = () => frame().options.level;
const faultyCells = () => [...document.querySelectorAll('[aria-invalid]')].map(({ id }) => id);

async function paste(text: string) {
  await page.getByText('Paste or type a level').click();
  await page.getByRole('textbox', { name: 'Level as text' }).fill(text);
}

const upload = (name: string, ...files: File[]) =>
  userEvent.upload(page.getByLabelText(`+ ${name}`).element(), files);

const svg = (fill: string) =>
  new File(
    [
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v2H0z" fill="${fill}"/></svg>`,
    ],
    `${fill}.svg`,
    { type: 'image/svg+xml' },
  );

/** Opens a link as another person may have written it. */
function openLink(design: object | string) {
  const whole = { name: 'Snake', painted: {}, rules: {}, brand: { images: {} }, ...design };
  const bytes = new TextEncoder().encode(JSON.stringify(whole));
  const code = typeof design === 'string' ? design : bytes.toBase64({ alphabet: 'base64url' });
  location.hash = `design=${code}`;
}

beforeEach(() => show('get-started-playground--playground'));

test('the code has only the props that differ from the defaults', async () => {
  expect(jsx()).toBe('<SnakeGame />');
  await choose('edges', 'wrap');
  await choose('Theme', 'neonTheme');
  expect(jsx()).toBe('<SnakeGame edges="wrap" theme={neonTheme} />');
  expect(code()).toContain("import { SnakeGame, neonTheme } from 'grid-arcade';");
  expect(frame().options.edges).toBe('wrap');
  await choose('edges', 'solid');
  await choose('Theme', 'default');
  expect(jsx()).toBe('<SnakeGame />');
});

test('a preset moves the defaults', async () => {
  await choose('Preset', 'zen');
  expect(jsx()).toBe('<SnakeGame preset="zen" />');
  await choose('edges', 'solid');
  expect(jsx()).toBe('<SnakeGame preset="zen" edges="solid" />');
});

test('another preset keeps my rules', async () => {
  await choose('players', '2');
  await choose('Preset', 'zen');
  expect(jsx()).toBe('<SnakeGame preset="zen" players={2} />');
});

test("another game leaves out the last one's rules and level, which come back with it", async () => {
  await choose('Level', 'rooms');
  await choose('edges', 'wrap');
  expect(jsx()).toBe('<SnakeGame edges="wrap" level={roomsLevel} />');
  await choose('Game', 'Plane');
  await choose('difficulty', 'hard');
  expect(jsx()).toBe('<PlaneGame difficulty="hard" />');
  expect(frame().game.id).toBe('plane');
  await choose('Game', 'Snake');
  expect(jsx()).toBe('<SnakeGame edges="wrap" level={roomsLevel} />');
});

test('a drag paints a wall without gaps, and the level plays at once', async () => {
  await choose('Level', 'paint your own');
  await userEvent.dragAndDrop(cell(14, 2), cell(14, 11));
  expect([2, 3, 7, 10, 11].map((y) => row(y)[14]).join('')).toBe('#####');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await userEvent.keyboard('{ArrowRight}');
  await expect.poll(() => frame().status.outcome, PATIENT).toBe('lost');
  expect(frame().state.snakes[0].head).toMatchObject({ x: 13, y: 7 });
});

test('the keyboard paints and clears', async () => {
  await choose('Level', 'paint your own');
  await pickBrush('Wall');
  await userEvent.tab();
  await userEvent.keyboard(
    ' {Shift>}{ArrowRight}{ArrowRight}{ArrowRight}{/Shift}{ArrowLeft}{Delete}',
  );
  expect(frame().options.level).toMatch(/^##\.#\.+\n/);
  expect(jsx()).toContain('level={` ##.#...');
});

test('portals come in pairs, and a new start replaces the old one', async () => {
  await choose('Level', 'paint your own');
  await pickBrush('Portal');
  await cell(1, 0).click();
  expect(frame().options.level).not.toContain('1');
  await cell(3, 0).click();
  await pickBrush('Start');
  await cell(9, 9).click();
  await cell(8, 0).click();
  expect(frame().options.level).toMatch(/^\.1\.1\.{4}@[.\n]+$/);
});

test('the button copies the code, or selects it where that is forbidden', async () => {
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValueOnce();
  await page.getByRole('button', { name: 'Copy JSX' }).click();
  expect(write).toHaveBeenCalledWith(code());
  write.mockRejectedValueOnce(new Error('denied'));
  await page.getByRole('button', { name: 'Copy JSX' }).click();
  await expect.poll(() => String(getSelection()).trim(), PATIENT).toBe(code().trim());
});

test('each level keeps what was painted on it', async () => {
  await choose('Level', 'paint your own');
  await cell(0, 0).click();
  const mine = level();
  await choose('Level', 'pillars');
  await cell(1, 0).click();
  await choose('Level', 'none');
  await choose('Level', 'paint your own');
  expect(level()).toBe(mine);
  await choose('Level', 'pillars');
  expect(row(0)[1]).toBe('#');
  await press('Reset level');
  expect(jsx()).toBe('<SnakeGame level={pillarsLevel} />');
});

test('undo takes back a whole stroke, a choice or a fresh start, and redo brings it back', async () => {
  await choose('Level', 'paint your own');
  await cell(0, 0).click();
  const dabbed = level();
  await userEvent.dragAndDrop(cell(14, 2), cell(14, 11));
  const stroked = level();
  await press('Undo');
  expect(level()).toBe(dabbed);
  await press('Redo');
  await press('Start over');
  expect(jsx()).toBe('<SnakeGame />');
  await userEvent.keyboard('{Control>}z{/Control}');
  expect(level()).toBe(stroked);
  for (let step = 0; step < 3; step++) await press('Undo');
  expect(jsx()).toBe('<SnakeGame />');
  await expect.element(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('a start in a level for two moves the nearer snake, and leaves the other whole', async () => {
  await choose('Level', 'pillars');
  await choose('players', '2');
  await pickBrush('Start');
  await cell(6, 4).click();
  expect(frame().state.snakes.map(({ head }) => head)).toMatchObject([
    { x: 6, y: 4 },
    { x: 15, y: 14 },
  ]);
  expect(level().match(/[@o]+/g)).toEqual(['@', '@oo']);
});

test('two players get two starts on an empty level', async () => {
  await choose('Level', 'paint your own');
  await choose('players', '2');
  await pickBrush('Start');
  await cell(4, 2).click();
  await cell(5, 9).click();
  expect(frame().state.snakes.map(({ head }) => head)).toMatchObject([
    { x: 4, y: 2 },
    { x: 5, y: 9 },
  ]);
});

test('a pasted level plays, however it is indented', async () => {
  await paste('\n    ######\n    #OO@*#\n    #    #\n    ######\n');
  expect(level()).toBe('######\n#oo@*#\n#....#\n######');
});

test.each([
  ['an unknown glyph', '.....\n.o@?.\n.....', 'cell-3-1'],
  ['a short row', '.....\n.o@..\n...', 'cell-3-2'],
  ['food that is walled in', '.o@.#*\n....##', 'cell-5-0'],
  ['half a portal', '.o@..\n...1.', 'cell-3-1'],
])('%s is marked, and its code is not copied', async (_, text, id) => {
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockClear();
  await paste(text);
  expect(faultyCells()).toEqual([id]);
  await press('Copy JSX');
  await sees(/^Not copied\. Line \d, column \d: /);
  expect(write).not.toHaveBeenCalled();
  await pickBrush('Empty');
  await page.elementLocator(document.getElementById(id)).click();
  expect(faultyCells()).toEqual([]);
});

test('a level that is too large is refused, and the last one stays', async () => {
  await choose('Level', 'rooms');
  await paste(`${'.'.repeat(101)}\n`.repeat(3));
  await sees('up to 100 cells a side');
  expect(jsx()).toBe('<SnakeGame level={roomsLevel} />');
});

test("a brand's images reach the game and the code, over a built-in theme", async () => {
  await choose('Theme', 'neonTheme');
  await upload('Food', svg('red'), svg('blue'));
  await upload('Logo', svg('green'));
  await expect
    .poll(() => games()[0].querySelector('.ga-logo')?.src, PATIENT)
    .toMatch(/^data:image\/webp/);
  await expect
    .poll(() => jsx().replace(/'data:.*?'/g, 'URL'), PATIENT)
    .toBe('<SnakeGame theme={{ ...neonTheme, logo: URL, tiles: { food: [ URL, URL, ], }, }} />');
  await press('Remove Logo 1');
  expect(games()[0].querySelector('.ga-logo')).toBeNull();
});

test('one list of images brands five games, and one that is too short is not copied', async () => {
  const images = ['red', 'blue', 'green', 'gold', 'pink', 'teal', 'navy', 'gray'].map(svg);
  await choose('Game', 'Memory');
  await upload('Items', ...images.slice(0, 2));
  await sees('needs 8 different images');
  await press('Copy JSX');
  await sees(/^Not copied\. .* needs 8/);
  await upload('Items', ...images.slice(2));
  for (const name of ['Drop', 'Flyer', 'Match', 'Merge', 'Memory']) {
    await choose('Game', name);
    await expect.poll(() => jsx().match(/data:image/g)?.length, PATIENT).toBe(8);
    await expect.poll(() => games()[0].querySelector('.ga-board'), PATIENT).toBeTruthy();
    expect([frame().game.id, games()[0].querySelector('.ga-error')]).toEqual([
      name.toLowerCase(),
      null,
    ]);
  }
});

test('a file that is no image is named, and the others are taken', async () => {
  await upload('Food', new File(['hello'], 'notes.png', { type: 'image/png' }), svg('red'));
  await sees('notes.png is not an image');
  expect(jsx()).toContain("food: 'data:image/webp");
});

test('the HTML has an attribute for each prop, and names what is built in', async () => {
  await choose('Theme', 'neonTheme');
  await choose('Level', 'rooms');
  await choose('Language', 'zhHans');
  await choose('edges', 'wrap');
  await page.getByRole('checkbox', { name: 'Sound' }).click();
  await page.getByRole('radio', { name: 'Any site' }).click();
  expect(code().replace(/\s+/g, ' ').replace(' >', '>')).toBe(
    '<!doctype html> <meta charset="utf-8" /> ' +
      '<meta name="viewport" content="width=device-width, initial-scale=1" /> <title>Snake</title> ' +
      '<script src="grid-arcade/dist/standalone/snake.js"></script> ' +
      '<script src="grid-arcade/dist/standalone/languages/zh-Hans.js"></script> ' +
      '<arcade-snake edges="wrap" sound theme="neon" level="rooms" lang="zh-Hans"></arcade-snake>',
  );
});

test('a link opens its design, whose title stays text', async () => {
  const title = `<img src=x> "A" & 'B' </script> 蛇`;
  await choose('edges', 'wrap');
  openLink({ name: 'Plane', brand: { title, images: {} } });
  await expect.poll(() => games()[0].querySelector('.ga-title')?.textContent, PATIENT).toBe(title);
  await page.getByRole('radio', { name: 'Any site' }).click();
  const { body } = new DOMParser().parseFromString(code(), 'text/html');
  expect(
    [...body.querySelectorAll('*')].map((each) => JSON.parse(each.getAttribute('labels'))),
  ).toEqual([{ title }]);
  await press('Undo');
  expect(frame().options.edges).toBe('wrap');
});

test.each([
  ['cut short or damaged', 'eyJuYW1lIjoiU25h'],
  ['cut short or damaged', ''],
  ['must be an object', 'bnVsbA'],
  ['name must be one of', { name: 'constructor' }],
  ['theme must be one of', { theme: 'toString' }],
  ['"dangerouslySetInnerHTML"', { rules: { Snake: { dangerouslySetInnerHTML: {} } } }],
  ['columns must be', { rules: { Snake: { columns: 1000 } } }],
  ['up to 100 cells a side', { painted: { rooms: '.'.repeat(101) } }],
  ['a colour such as', { brand: { color: 'url(/x)', images: {} } }],
  ['an uploaded image', { brand: { images: { logo: ['/logo.png'] } } }],
  ['images must be an object', { brand: {} }],
  ['attempts must be one of', { campaign: { attempts: 7 } }],
  ['"sendMail"', { campaign: { sendMail: 'alert(1)' } }],
])('a bad link says "%s", and my design stays', async (message, design) => {
  await choose('edges', 'wrap');
  openLink(design);
  await expect.element(page.getByRole('alert')).toHaveTextContent(message);
  expect(jsx()).toBe('<SnakeGame edges="wrap" />');
});

const switchCampaignOn = () => page.getByRole('checkbox', { name: /Run a campaign/ }).click();
const file = (path: string) =>
  page.getByRole('region', { name: path }).element().querySelector('pre').textContent;
const waitFor = (locator) => expect.element(locator, PATIENT).toBeVisible();

test("a campaign moves the rules into the server's file, for Next.js and for plain Node", async () => {
  await choose('edges', 'wrap');
  await choose('Theme', 'neonTheme');
  await switchCampaignOn();
  await choose('Leaderboard', 'weekly');
  await page.getByRole('textbox', { name: 'Reward' }).fill("Joe's mug");
  expect(jsx()).toBe(
    '<SnakeGame contest="/api/contest" theme={neonTheme} /> <Leaderboard contest="/api/contest" theme={neonTheme} /> </>',
  );
  expect(code()).toContain("import { Leaderboard, SnakeGame, neonTheme } from 'grid-arcade';");

  const settings = /createContest\(({[^]*?\n})\);/.exec(file('app/api/contest/route.ts'))[1];
  const env = { DASHBOARD_PASSWORD: 'twelve letters' };
  const given = Function('snake', 'process', `return ${settings}`)(snake, { env });
  expect(given).toMatchObject({
    options: { edges: 'wrap' },
    period: 'weekly',
    attempts: 3,
    attemptsPeriod: 'daily',
    rewards: [{ score: 3, label: "Joe's mug" }],
  });
  const answer = await createContestInPage(given).handler(new Request('/'));
  expect((await answer.json()).rules.options.edges).toBe('wrap');

  await page.getByRole('radio', { name: 'Plain Node' }).click();
  expect(code()).toContain('<arcade-leaderboard contest="/api/contest" theme="neon">');
  expect(file('server.mjs')).toContain(settings);
  for (const html of [code(), file('public/dashboard.html')]) {
    const { head } = new DOMParser().parseFromString(html, 'text/html');
    expect(head.querySelector('meta[name=viewport]').content).toContain('width=device-width');
  }
  await switchCampaignOn();
  expect(document.querySelectorAll('pre')).toHaveLength(1);
});

test('a campaign needs one player and a score', async () => {
  openLink({ rules: { Snake: { players: 2 } }, campaign: {} });
  await sees('A campaign is for one player.');
  await expect.element(page.getByRole('button', { name: 'Try the campaign' })).toBeDisabled();
  await choose('Game', 'Doodle');
  expect(jsx()).toBe('<DoodleGame />');
});

test('I sign up for my campaign with the mailed code, and find myself in its dashboard', async () => {
  await switchCampaignOn();
  await press('Try the campaign');
  await sees(/other players and all vouchers are made up/);
  const email = page.getByRole('textbox', { name: 'Your e-mail address' });
  await waitFor(email);
  await email.fill('visitor@example.org');
  await page.getByRole('checkbox', { name: /I accept/ }).click();
  await email.click();
  await userEvent.keyboard('{Enter}');
  await waitFor(page.getByText('Not sent: the mail to visitor@example.org'));
  const [mailed] = /\d{6}/.exec(page.getByRole('region', { name: 'Mail' }).element().textContent);
  await page.getByRole('textbox', { name: 'Six-digit code' }).fill(mailed);
  await waitFor(page.getByRole('button', { name: 'Sign out' }));

  await press('Dashboard');
  await waitFor(page.getByText('Players').first());
  await page.getByRole('tab', { name: 'Players' }).click();
  await waitFor(page.getByText(/@example\.com/).first());
  await page.getByRole('searchbox').fill('visitor');
  await waitFor(page.getByText('visitor@example.org').first());
  await press('Back to the design');
  await expect.element(page.getByRole('button', { name: 'Try the campaign' })).toHaveFocus();
});
