import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { countColors, countDifferent, THEMES, useScreen } from './screen.js';

const screen = useScreen();
const level = ['........', 'oooo@.*.', '........'].join('\n');
const GREEN = '#00ff00';
const logo = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="${GREEN}"/></svg>`)}`;

const pixelsOf = (color) =>
  expect.poll(async () => countColors(await screen.picture())[color] ?? 0, { timeout: 15_000 });
const { addCss } = screen;

describe.each(['canvas', 'dom'])('on the %s board', (renderer) => {
  test.each([
    ['a colour', GREEN],
    ['an image', logo],
    ['an image as Next.js imports it', { src: logo, width: 1, height: 1 }],
    ['a character', { text: '█', color: GREEN }],
  ])('a tile can be %s', async (_, food) => {
    await screen.show({ level, renderer, theme: { tiles: { food } } });
    await pixelsOf(GREEN).toBeGreaterThan(500);
  });

  test('a broken image leaves the tile as it was', async () => {
    await screen.show({ level, renderer });
    const own = await screen.picture();
    await screen.update({ theme: { tiles: { food: 'data:image/png;base64,AAAA' } } });
    expect(countDifferent(own, await screen.picture())).toBe(0);
  });

  test("a site's custom property recolours the game at once, also where transitions are off", async () => {
    await screen.show({ level, renderer, theme: 'neonTheme' });
    await addCss(`body { --ga-player: ${GREEN} } * { transition: none !important }`);
    await pixelsOf(GREEN).toBeGreaterThan(2000);
  });

  test.each(['html { color-scheme: dark }', 'body { color: oklch(0.95 0 0) }'])(
    'the default theme follows a page that turns dark by %s',
    async (css) => {
      await screen.show({ level, renderer });
      await pixelsOf('#2f62e0').toBeGreaterThan(2000);
      await addCss(css);
      await pixelsOf('#5c9bff').toBeGreaterThan(2000);
    },
  );

  test('text is never markup, and a colour is never more than a colour', async () => {
    const markup = '<img class="injected" src="x">';
    const theme = {
      colors: { board: 'rgb(9 9 9);display:none' },
      tiles: { food: markup, body: '</b>' },
    };
    await screen.show({ level, renderer, theme, labels: { score: markup } });
    expect(await screen.page.locator('.injected').count()).toBe(0);
    expect(await screen.page.getByText(markup).first().isVisible()).toBe(true);
  });
});

test("a site's CSS reaches the tiles of the DOM board", async () => {
  await screen.show({ level, renderer: 'dom' });
  await addCss(`[data-tile='body'] { background: ${GREEN} }`);
  await pixelsOf(GREEN).toBeGreaterThan(1000);
});

test("the plane's sky follows a page that only has light text", async () => {
  await addCss('body { color: white }');
  await screen.show({ game: 'PlaneGame' });
  await pixelsOf('#0f1f42').toBeGreaterThan(10_000);
});

test('a change of theme keeps the game', async () => {
  await screen.show({ level });
  await screen.play([null, null]);
  await screen.update({ theme: 'lcdTheme' });
  await pixelsOf('#1f2b17').toBeGreaterThan(2000);
  expect(await screen.run(() => window.ref.current.getState().frame.tick)).toBe(2);
});

test.each([undefined, ...THEMES])(
  'in one colour, food, poison and portal pairs still differ under %s',
  async (theme) => {
    await addCss('.ga { --ga-board: #000; --ga-pattern: #000 }');
    const inks = ['food', 'leaf', 'magic', 'rival', 'text', 'light'];
    await addCss(`.ga { ${inks.map((name) => `--ga-${name}: #fff;`).join('')} }`);
    await screen.show({ level: '*x123\n.@...\n..123', theme, cellSize: 40 });
    const { x, y } = await screen.page.locator('.ga-board').boundingBox();
    const cellAt = async (column) => {
      const clip = { x: x + 40 * column, y, width: 40, height: 40 };
      return PNG.sync.read(await screen.page.screenshot({ clip }));
    };
    const cells = [];
    for (const column of [0, 1, 2, 3, 4]) cells.push(await cellAt(column));
    for (const [i, cell] of cells.entries()) {
      for (const other of cells.slice(0, i))
        expect(countDifferent(cell, other, 128)).toBeGreaterThan(60);
    }
  },
);

test('a theme that names an unknown tile says so', async () => {
  await screen.show({ theme: { tiles: { apple: 'red' } } });
  expect(await screen.page.getByRole('alert').textContent()).toMatch(/"food".*"apple"/);
});

describe("a theme's part for one game", () => {
  const games = { snake: { tiles: { food: GREEN } }, plane: { tiles: { scout: GREEN } } };

  test('dresses that game, unless the rest of the theme says otherwise', async () => {
    await screen.show({ level, theme: { games } });
    await pixelsOf(GREEN).toBeGreaterThan(500);
    await screen.update({ theme: { games, tiles: { food: 'red' } } });
    await pixelsOf(GREEN).toBe(0);
  });

  test('is refused by name if it has a tile that the game has not', async () => {
    await screen.show({ theme: { games: { snake: games.plane } } });
    const said = await screen.page.getByRole('alert').textContent();
    expect(said).toMatch(/theme\.games\.snake\.tiles.*"scout"/);
  });
});

test.each(THEMES)('%s is plain data, which a server component can pass', async (name) => {
  const [theme, json] = await screen.run(
    (name) => [window.kit[name], JSON.stringify(window.kit[name])],
    name,
  );
  expect(JSON.parse(json)).toEqual(theme);
});

describe.each(['SnakeGame', 'PlaneGame'])('contrast in %s', (game) => {
  const luminance = (channels) => {
    const [r, g, b] = channels.map((c) =>
      c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const colorOf = (name) =>
    screen.run((name) => {
      const probe = document.querySelector('.ga').appendChild(document.createElement('i'));
      probe.style.color = `color-mix(in srgb, var(--_${name}), var(--_${name}))`;
      return getComputedStyle(probe)
        .color.match(/[\d.]+/g)
        .map(Number);
    }, name);
  const TILES = ['player', 'rival', 'food', 'enemy', 'bonus', 'magic', 'wall'];
  const NEEDS = [
    ['text', 'panel', 4.5],
    ['text', 'board', 4.5],
    ['onAccent', 'accent', 4.5],
    ['accent', 'panel', 3],
    ...TILES.map((name) => [name, 'board', 3]),
  ];
  /** The plane's art has a dark line round its gold, which sets that off from a day sky. */
  const edgeOf = (color, name) =>
    game === 'PlaneGame' && name === 'light' && color === 'bonus' ? 'dark' : color;

  test.each(['light', 'dark', ...THEMES])('meets WCAG AA under %s', async (name) => {
    if (name === 'dark') await addCss('html { color-scheme: dark }');
    await screen.show({ game, theme: name.endsWith('Theme') ? name : undefined });
    const failures = [];
    for (const [front, back, least] of NEEDS) {
      const [a, b] = [
        luminance(await colorOf(edgeOf(front, name))),
        luminance(await colorOf(back)),
      ];
      if (!(Math.max(a / b, b / a) >= least)) failures.push(`${front} on ${back}`);
    }
    expect(failures).toEqual([]);
  });
});

test.each([
  ['SnakeGame', {}, '#d0f09a'],
  ['DoodleGame', {}, '#ffffff'],
  ['Game', { own: { slides: [{}] } }, '#e9eff7'],
])('under a theme without a board, %s has its own or a neutral one', async (game, props, color) => {
  await screen.show({ game, ...props, theme: { colors: { player: 'teal' } } });
  await pixelsOf(color).toBeGreaterThan(5000);
});
