import { afterEach, describe, expect, test } from 'vitest';
import { boundsOf, countColors, countDifferent, useScreen } from './screen.js';

const screen = useScreen();
const GREEN = '#00ff00';
const [DAY_SEA, NIGHT_SEA, DAY_FIELDS] = ['#74cbec', '#0f1f42', '#b5df94'];
const DARK = 'html { color-scheme: dark }';

const wavesOf = (...squads) => squads.map((squad) => ({ squads: [squad] }));
/** One enemy that stands above the plane, which fires by itself. */
const sittingDuck = {
  waves: wavesOf({}),
  trigger: 'auto',
  squadrons: { sway: 0, diveTicks: 9999 },
};
const rayBoss = {
  waves: wavesOf({ kind: 'carrier' }),
  enemies: { carrier: { attacks: ['ray'] } },
  lives: 0,
};

afterEach(screen.release);

async function show(props) {
  await screen.release();
  await screen.show({ game: 'PlaneGame', smooth: true, ...props });
  await screen.pass(0);
}

/** Plays ticks with a frame for each, until an event or a sprite's tile comes. Returns the last frame's sprites. */
const fly = (ticks, { held, until } = {}) =>
  screen.run(
    ([ticks, held, until]) => {
      const game = window.ref.current;
      const frame = () => game.getState().frame;
      const isThere = () =>
        [...frame().events, ...frame().sprites].some(({ type, tile }) => (type ?? tile) === until);
      if (held) game.press(held);
      for (let tick = 0; tick < ticks && !(until && isThere()); tick++) {
        if (!frame().status.outcome) game.step();
        window.film.pass(1000 / 60);
      }
      if (held) game.release(held);
      if (until && !isThere()) throw new Error(`No ${until} came.`);
      return frame().sprites;
    },
    [ticks, held, until],
  );

const pixelsOf = async (color) => countColors(await screen.board())[color] ?? 0;

const captions = () =>
  screen.run(() =>
    [...document.querySelectorAll('[data-caption]')].map((node) => {
      const { left, right, top, height } = node.getBoundingClientRect();
      // A caption rises through the upper half of its box.
      return { text: node.dataset.caption, left, right, top, line: height / 2 };
    }),
  );

describe('the world', () => {
  test('is day on a light page and night on a dark one', async () => {
    await show();
    expect(await pixelsOf(DAY_SEA)).toBeGreaterThan(20_000);
    await screen.addCss(DARK);
    await expect.poll(() => pixelsOf(NIGHT_SEA)).toBeGreaterThan(20_000);
  });

  test('changes with the waves', async () => {
    await show(sittingDuck);
    for (let wave = 1; wave < 3; wave++) {
      await fly(1000, { until: 'wave' });
      await fly(95);
    }
    expect(await pixelsOf(DAY_SEA)).toBe(0);
    expect(await pixelsOf(DAY_FIELDS)).toBeGreaterThan(20_000);
  });

  test('of a theme has layers that pass at their own speeds', async () => {
    const layer = (color, speed) => ({ looks: [color], width: 2, count: 0.7, speed });
    const moved = async (speed) => {
      await show({ theme: { scenery: [{ ground: '#000', layers: [layer(GREEN, speed)] }] } });
      const [, before] = boundsOf(await screen.board(), GREEN);
      await fly(6);
      return (boundsOf(await screen.board(), GREEN)[1] - before) / (361 / 21);
    };
    expect(await moved(undefined)).toBeCloseTo(0.24, 1);
    expect(await moved(10)).toBeCloseTo(1, 1);
  });

  test.each([
    ['a board colour', { theme: { colors: { board: GREEN } } }],
    ['a background', { theme: { background: `linear-gradient(${GREEN}, ${GREEN})` } }],
    [
      'a transparent board',
      { theme: { colors: { board: 'transparent' } } },
      `body { background: ${GREEN} }`,
    ],
    ["a site's custom property", {}, `body { --ga-board: ${GREEN} }`],
    ['scenery of its own', { theme: { scenery: [{ ground: GREEN, layers: [] }] } }],
  ])('gives way to %s, over which sprites leave no trace', async (_, props, css = '') => {
    await screen.addCss(css);
    await show(props);
    await fly(60, { held: 'left' });
    const { width, height } = await screen.board();
    expect(await pixelsOf(GREEN)).toBeGreaterThan(0.88 * width * height);
  });

  test.each([
    [[{ layers: [{ looks: ['🌲'], count: 3 }] }], /scenery\[0]\.layers\[0]\.width/],
    [{ light: [] }, /scenery\.dark/],
  ])('that is wrongly described is refused by its path', async (scenery, message) => {
    await show({ theme: { scenery } });
    expect(await screen.page.getByRole('alert').textContent()).toMatch(message);
  });

  test.each([
    ['day', ''],
    ['night', DARK],
  ])('by %s has nothing in the red of hostile fire', async (_, css) => {
    await screen.addCss(css);
    const unseen = { opacity: 0 };
    const tiles = { plane: unseen, enemy: unseen, spark: unseen };
    await show({
      ...sittingDuck,
      smooth: false,
      powerUps: { odds: { life: 0 } },
      theme: { tiles },
    });
    for (let wave = 1; wave <= 11; wave++) {
      const { data } = await screen.board();
      const isRed = (_, i) => i % 4 === 0 && data[i] > data[i + 1] + 90 && data[i] > data[i + 2];
      expect(data.filter(isRed).length, `wave ${wave}`).toBe(0);
      await fly(1);
      await fly(1000, { until: 'wave' });
    }
  });
});

test.each([
  [
    'a turn and a kill',
    { ...sittingDuck },
    [
      [999, { until: 'hit' }],
      [8, { held: 'left' }],
    ],
  ],
  ["a boss's ray", rayBoss, [[999, { until: 'ray' }], [45]]],
])('both boards show the same picture of %s', async (_, props, flights) => {
  const pictures = [];
  for (const renderer of ['canvas', 'dom']) {
    await show({ ...props, renderer });
    for (const flight of flights) await fly(...flight);
    await screen.hold(10_000);
    pictures.push(await screen.board());
  }
  expect(await screen.page.locator('[data-tile=plane]').count()).toBe(1);
  expect(countDifferent(...pictures, 100)).toBeLessThan(250);
});

test('a ray reaches back to its boss after the boss has moved on', async () => {
  await screen.addCss(`body { --ga-enemy: ${GREEN}; --ga-light: ${GREEN}; --ga-board: #000 }`);
  await show({ ...rayBoss, theme: { tiles: { carrier: { opacity: 0 } } } });
  await fly(999, { until: 'ray' });
  const sprites = await fly(50);
  const boss = sprites.find(({ tile }) => tile === 'carrier');
  const rayTop = Math.min(...sprites.filter(({ tile }) => tile === 'ray').map(({ y }) => y));
  expect(rayTop).toBeGreaterThan(boss.y + 2 * boss.height);
  await screen.addCss('.ga-board ~ *, .ga-view ~ * { visibility: hidden }');
  const [, top] = boundsOf(await screen.board(), GREEN, 120);
  expect(top / (361 / 2100)).toBeLessThan(boss.y + 1.2 * boss.height);
});

test('in slow motion the plane glides across the canvas, and waits where the game has it', async () => {
  const leftAfter = async (ms) => {
    await screen.pass(ms);
    return boundsOf(await screen.board(), GREEN)[0];
  };
  await show({ speed: 0.1, theme: { tiles: { plane: { fill: GREEN }, spark: { opacity: 0 } } } });
  await screen.run(() => window.ref.current.press('left'));
  await fly(30);
  await screen.pass(500);
  await screen.play([null]);
  const [early, halfway, late] = [await leftAfter(0), await leftAfter(83), await leftAfter(84)];
  expect(early - late).toBeGreaterThan(2);
  expect(Math.abs(halfway - (early + late) / 2)).toBeLessThanOrEqual(1);
  expect([await screen.pass(500), await leftAfter(0)]).toEqual([0, late]);
  expect(await screen.page.locator('.ga-board [data-tile]').count()).toBe(0);
});

test("a theme's enemy is its boss too", async () => {
  await show({ ...rayBoss, theme: { tiles: { enemy: GREEN } } });
  await fly(110);
  expect(await pixelsOf(GREEN)).toBeGreaterThan(5000);
});

test.each([
  ['the own look', {}, true],
  ['wire', { style: 'wire' }, false],
  ["a brand's tiles", { tiles: { enemy: '#fff' } }, false],
])('under %s, a kill burns only if fire belongs there', async (_, theme, burns) => {
  await screen.addCss(`body { --ga-bonus: ${GREEN} }`);
  await show({ ...sittingDuck, theme });
  await fly(300, { until: 'hit' });
  await fly(8);
  const { data } = await screen.board();
  const isGreen = (_, at) => at % 4 === 1 && data[at] - Math.max(data[at - 1], data[at + 1]) > 150;
  expect(data.filter(isGreen).length > 150).toBe(burns);
});

test('in slow motion a ray and its tip stay in one piece', async () => {
  await screen.addCss(`body { --ga-enemy: ${GREEN}; --ga-light: ${GREEN}; --ga-board: #000 }`);
  const unseen = { opacity: 0 };
  const theme = { tiles: { carrier: unseen, plane: unseen, bullet: unseen, spark: unseen } };
  await show({ ...rayBoss, speed: 0.1, theme });
  await fly(999, { until: 'ray' });
  const ray = (await fly(20)).find(({ tile }) => tile === 'ray');
  const { data, width, height } = await screen.board();
  const x = Math.round(((ray.x + ray.width / 2) * width) / 2100);
  const greens = Array.from({ length: height }, (_, y) => data[4 * (y * width + x) + 1]);
  const column = greens.map((green) => (green > 200 ? '#' : ' ')).join('');
  expect(column.slice(Math.round(0.25 * height)).trim()).toMatch(/^#{20,}$/);
});

test('in slow motion the plane and its flame glide on the DOM board', async () => {
  await show({ speed: 0.1, renderer: 'dom' });
  await fly(3, { held: 'left' });
  const placesAt = async (ms) => {
    await screen.hold(ms);
    const boxOf = (tile) => screen.page.locator(`[data-tile=${tile}]`).boundingBox();
    return [(await boxOf('plane')).x, (await boxOf('exhaust')).x];
  };
  const [early, late] = [await placesAt(0), await placesAt(200)];
  for (const part of [0, 1]) expect(early[part] - late[part]).toBeGreaterThan(2);
});

test('the points of kills at once do not cover each other', async () => {
  await show({
    ...sittingDuck,
    renderer: 'dom',
    weapon: 'beam',
    waves: [{ squads: [{}, {}, {}] }],
    standing: 3,
    enemies: { scout: { width: 30, height: 30 } },
  });
  await fly(1);
  const shown = (await captions()).toSorted((a, b) => a.top - b.top);
  expect(shown.map(({ text }) => text)).toEqual(['+10', '+10', '+10']);
  for (const [index, { top, line }] of shown.slice(1).entries()) {
    expect(top - shown[index].top).toBeGreaterThanOrEqual(line - 1);
  }
});

test("a power-up shows its name, in the site's words, in place of its points", async () => {
  await show({
    ...sittingDuck,
    renderer: 'dom',
    enemies: { scout: { loot: 100 } },
    wavePause: 999,
    powerUps: { odds: { spread: 0, laser: 0, bomb: 0, life: 0 } },
    labels: { shield: 'Umbrella' },
  });
  await fly(999, { until: 'collect' });
  expect((await captions()).map(({ text }) => text)).toEqual(['Umbrella']);
});

test.each([
  ['under reduced motion', 'reduce', undefined],
  ['with smooth off', 'no-preference', false],
])('%s the world stands still and a kill shows nothing', async (_, reducedMotion, smooth) => {
  await screen.page.emulateMedia({ reducedMotion });
  const unseen = { opacity: 0 };
  await show({ ...sittingDuck, smooth, theme: { tiles: { bullet: unseen } } });
  await fly(999, { until: 'hit' });
  const before = await screen.board();
  await fly(20);
  expect(countDifferent(before, await screen.board())).toBe(0);
  await screen.page.emulateMedia({ reducedMotion: null });
});

test.each(['canvas', 'dom'])(
  'on the %s board the last blast plays out, and then nothing runs',
  async (renderer) => {
    await show({ lives: 1, renderer });
    await fly(9999, { until: 'die' });
    expect(await screen.pass(100)).toBe(1);
    expect(await screen.pass(3000)).toBe(0);
  },
);

describe('flashes', () => {
  /** WCAG allows 21,824 pixels, which is 11% of this board. Bullets and edges that pass count too. */
  const MOST = 0.07;

  test('would be found', async () => {
    const shareAt = (frames) =>
      screen.run((frames) => {
        const canvas = new OffscreenCanvas(30, 30);
        const pen = canvas.getContext('2d');
        return window.flashingShare(canvas, 120, (frame) => {
          pen.fillStyle = frame % frames < frames / 2 ? '#000' : '#888';
          pen.fillRect(0, 0, 15, 30);
        });
      }, frames);
    expect([await shareAt(14), await shareAt(20)]).toEqual([0.5, 0]);
  });

  const bosses = {
    waves: wavesOf({ kind: 'fortress' }, { kind: 'carrier' }),
    enemies: { fortress: { health: 40 }, carrier: { health: 40 } },
  };
  const loot = { enemies: { scout: { loot: 40 } }, powerUps: { odds: { bomb: 9, laser: 9 } } };

  test.each([
    ['bosses by day', bosses, ''],
    ['bosses by night', bosses, DARK],
    ['bombs and lasers by day', loot, ''],
    ['bombs and lasers by night', loot, DARK],
  ])('over three a second cover next to nothing of %s', async (_, props, css) => {
    await screen.addCss(css);
    await show(props);
    await screen.run(() => window.update({ pilots: [window.engine.planePilot()] }));
    const [share, wave] = await screen.run(() => {
      const game = window.ref.current;
      const share = window.flashingShare(document.querySelector('canvas'), 1100, () => {
        window.film.pass(1000 / 60);
        game.step();
      });
      return [share, game.getState().frame.state.wave];
    });
    expect(wave).toBeGreaterThan(1);
    expect(share).toBeLessThan(MOST);
  });
});
