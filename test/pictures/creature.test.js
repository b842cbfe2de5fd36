import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { countColors, countDifferent, useScreen } from './screen.js';

const screen = useScreen();
const TICK_MS = 125;
const CELL = 30;
const GREEN = '#00ff00';
/** A bare black field, on which only the snake has any blue, and only its eyes are white. */
const theme = {
  colors: { board: '#000', pattern: 'transparent', player: '#0000ff', dark: '#000080' },
  tiles: { food: '#f00', poison: '#800', wall: '#440' },
};
const isSnake = (red, green, blue) => blue > 60;
const isEye = (red, green, blue) => Math.min(red, green, blue) > 245;
const isFood = (red, green, blue) => red > 250 && green + blue < 10;

const pass = (ticks) => screen.pass(ticks * TICK_MS);

async function show(props) {
  await screen.release();
  await screen.show({ smooth: true, cellSize: CELL, view: 'whole', theme, ...props });
  await screen.page.addStyleTag({ content: '.ga-effects { display: none }' });
  // A tick that came at once would count its glide from the mounting, which took real time.
  await pass(1);
}

/** Plays ticks to their ends, but the last only to a share of it. */
async function play(actions, share = 1) {
  for (const [i, action] of actions.entries()) {
    await screen.play([action]);
    await pass(i < actions.length - 1 ? 1 : share);
  }
}

async function board() {
  await screen.run(() => {
    for (const animation of document.getAnimations()) {
      if (animation.playState !== 'paused') animation.cancel();
    }
  });
  const { x, y, width, height } = await screen.page.locator('.ga-board').boundingBox();
  // A pixel is left out on each side, where the page may show.
  const clip = { x: x + 1, y: y + 1, width: width - 2, height: height - 2 };
  return PNG.sync.read(await screen.page.screenshot({ clip }));
}

/** The pixels of a kind, as places in cells. */
function spots({ data, width }, isOfKind) {
  const found = [];
  for (let i = 0; i < data.length / 4; i++) {
    if (!isOfKind(...data.subarray(4 * i, 4 * i + 3))) continue;
    found.push({ i, x: ((i % width) + 1.5) / CELL, y: (Math.floor(i / width) + 1.5) / CELL });
  }
  return found;
}

const mean = (places, axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
const eyes = async () => spots(await board(), isEye);

/** How many separate pieces of snake a picture has, leaving out scraps such as a lip behind its food. */
function countPieces(picture) {
  const left = new Set(spots(picture, isSnake).map(({ i }) => i));
  let pieces = 0;
  for (const first of left) {
    const piece = [first];
    left.delete(first);
    for (const i of piece) {
      piece.push(
        ...[i - 1, i + 1, i - picture.width, i + picture.width].filter((n) => left.delete(n)),
      );
    }
    if (piece.length > CELL ** 2 / 5) pieces++;
  }
  return pieces;
}

const lane = ['*.........', '..........', '.oooo@....', '..........', '..........'].join('\n');

describe.each(['canvas', 'dom'])('on the %s board the snake', (renderer) => {
  test('glides to its cell, and waits there however late the next tick is', async () => {
    await show({ level: lane, renderer });
    const start = mean(await eyes(), 'x');
    await play([null], 0.5);
    expect(mean(await eyes(), 'x') - start).toBeCloseTo(0.5, 1);
    await pass(5);
    expect(mean(await eyes(), 'x') - start).toBeCloseTo(1, 1);
  });

  test('shows a turn within a third of the tick that it is given on', async () => {
    await show({ level: lane, renderer });
    await play(['down'], 1 / 3);
    const found = await eyes();
    const spread = (axis) =>
      Math.max(...found.map((spot) => Math.abs(spot[axis] - mean(found, axis))));
    expect(mean(found, 'y')).toBeGreaterThan(2.65);
    expect(spread('x')).toBeGreaterThan(spread('y'));
  });

  test('leaves by a wrapping edge as it enters by the other', async () => {
    await show({ level: '*.....\n......\n...oo@\n......', edges: 'wrap', renderer });
    await play([null], 0.6);
    const sides = (await eyes()).map(({ x }) => Math.floor(x));
    expect(new Set(sides)).toEqual(new Set([0, 5]));
  });

  test('stays in one piece, never jumps, and leaves nothing behind', async () => {
    const turns = fc.constantFrom(null, 'up', 'down', 'left', 'right');
    const property = fc.asyncProperty(fc.array(turns, { minLength: 12 }), async (actions) => {
      await show({
        columns: 9,
        rows: 8,
        length: 22,
        foods: 9,
        poisons: 3,
        peaceful: true,
        renderer,
      });
      for (const action of actions.slice(0, 12)) {
        const before = await board();
        await play([action], 0);
        const jumped = spots(await board(), isSnake).length - spots(before, isSnake).length;
        expect(Math.abs(jumped)).toBeLessThan(CELL ** 2 / 3);
        await pass(0.5);
        expect(countPieces(await board())).toBe(1);
        await pass(0.5);
      }
      const taken = await screen.run(() => {
        const { frame } = window.ref.current.getState();
        const cells = [];
        frame.grid.forEach(
          (x, y) => /body|Head/.test(frame.grid.get(x, y)) && cells.push({ x, y }),
        );
        return cells;
      });
      const isNear = ({ x, y }) =>
        taken.some((at) => Math.hypot(at.x + 0.5 - x, at.y + 0.5 - y) < 1.15);
      expect(spots(await board(), isSnake).filter((spot) => !isNear(spot))).toEqual([]);
    });
    await fc.assert(property, { seed: 3, numRuns: 1, endOnFailure: true });
  });

  test('leaves no trace when the game jumps to another frame in mid-glide', async () => {
    const level = ['..1.......', '..........', 'oooo@*1...', '..........'].join('\n');
    await show({ level, growth: 30, edges: 'wrap', peaceful: true, renderer });
    const first = await board();
    await play([...Array(14).fill(null), 'down', 'left', ...Array(9).fill(null)], 0.5);
    await screen.run(() => window.ref.current.reset());
    await pass(0.2);
    expect(countDifferent(first, await board())).toBe(0);
  });

  test.each([
    ['straight on', lane, [null], [2.5, 2.5]],
    [
      'round a bend',
      '*.....\n......\n.oo@..\n......\n......\n......\n......',
      ['down', null, null],
      [3.5, 3.5],
    ],
    ['over an edge', '*.....\n......\n...oo@\n......', [null, null, null], [0.5, 2.5]],
  ])('draws its tail after it %s, by degrees', async (_, level, actions, [x, y]) => {
    await show({ level, edges: 'wrap', renderer });
    await play(actions, 0);
    const areas = [];
    for (let third = 0; third < 4; third++) {
      const inLastCell = (spot) => Math.abs(spot.x - x) < 0.5 && Math.abs(spot.y - y) < 0.5;
      areas.push(spots(await board(), isSnake).filter(inLastCell).length);
      await pass(1 / 3);
    }
    expect(areas[3]).toBeGreaterThan(0.15 * CELL ** 2);
    expect(areas[2]).toBeGreaterThan(areas[3] + 20);
    expect(areas[0]).toBeGreaterThan(areas[2] + 20);
  });

  test("wears a site's head on its own body, and gives way to a site's body", async () => {
    const withTiles = (tiles) => ({ ...theme, tiles: { ...theme.tiles, ...tiles } });
    await show({ level: lane, renderer, theme: withTiles({ head: GREEN }) });
    const headed = await board();
    expect(countColors(headed)[GREEN]).toBeGreaterThan(0.8 * CELL ** 2);
    expect(spots(headed, isEye)).toEqual([]);
    expect(countPieces(headed)).toBe(1);

    await show({ level: lane, renderer, theme: withTiles({ body: GREEN }) });
    expect(spots(await board(), isSnake).filter(({ x }) => x < 4.9)).toEqual([]);
  });
});

test('both boards have the snake in the same cells through a meal, a portal, an edge and a crash', async () => {
  const level = ['..1.....#.', '..........', 'oooo@*1...', '..........'].join('\n');
  const films = [];
  for (const renderer of ['canvas', 'dom']) {
    await show({ level, edges: 'wrap', renderer });
    const film = [];
    for (const action of [null, null, 'up', 'right', 'up', 'left', 'up']) {
      // On a frame of the screen, three from the tick.
      await play([action], 0.4);
      film.push(await board());
      await pass(0.6);
    }
    await play(['left', 'down', 'right', 'up'], 2);
    expect(await screen.run(() => window.ref.current.getState().phase)).toBe('over');
    films.push([...film, await board()]);
  }
  /** The cells of which the snake covers more than a share. */
  function cellsOf(picture, share) {
    const cells = spots(picture, isSnake).map(({ x, y }) => `${Math.floor(x)} ${Math.floor(y)}`);
    const isCovered = (cell) => cells.filter((each) => each === cell).length > share * CELL ** 2;
    return [...new Set(cells)].filter(isCovered);
  }
  for (const [one, other] of [films, films.toReversed()]) {
    for (const [i, picture] of one.entries()) {
      expect(cellsOf(picture, 0.45).length).toBeGreaterThan(2);
      expect(cellsOf(other[i], 0.1)).toEqual(expect.arrayContaining(cellsOf(picture, 0.45)));
    }
  }
});

test("on the DOM board the snake is elements alone, which take a site's background", async () => {
  await screen.addCss(`[data-tile=body], [data-tile=tail] { background: ${GREEN} }`);
  await show({ level: lane, renderer: 'dom' });
  await play([null, 'down'], 0.5);
  expect(await screen.page.locator('canvas').count()).toBe(0);
  const picture = await board();
  expect(spots(picture, isSnake).filter(({ x }) => x < 5.6)).toEqual([]);
  expect(countColors(picture)[GREEN]).toBeGreaterThan(2 * CELL ** 2);
});

test('the body narrows over several cells to its tip', async () => {
  await show({ level: '*...........\nooooooooooo@\n............' });
  const found = spots(await board(), isSnake);
  const areas = [0, 1, 2, 3, 4].map(
    (cell) => found.filter(({ x }) => Math.floor(x) === cell).length,
  );
  for (const cell of [1, 2, 3, 4]) expect(areas[cell]).toBeGreaterThan(1.05 * areas[cell - 1]);
});

test.each(['canvas', 'dom'])(
  'a long body has no seam on a %s board that the page has scaled',
  async (renderer) => {
    await screen.addCss('#app { transform: scale(0.83) }');
    await show({ level: `*${'.'.repeat(29)}\n${'o'.repeat(24)}@.....`, cellSize: 12, renderer });
    await play([null], 0.4);
    const { data, width, height } = await board();
    const row = Math.floor(0.75 * height) * width;
    const back = Array.from({ length: width }, (_, x) => data[4 * (row + x) + 2]);
    expect(Math.min(...back.slice(0.2 * width, 0.7 * width))).toBeGreaterThan(240);
  },
);

test('the eyes look at the food', async () => {
  const whites = [];
  for (const level of [
    '....*\n.....\n.....\n.....\noo@..\n.....',
    'oo@..\n.....\n.....\n.....\n....*',
  ]) {
    await show({ level: `.....\n${level}` });
    const { y } = await screen.run(() => window.ref.current.getState().frame.state.snakes[0].head);
    whites.push(mean(await eyes(), 'y') - y - 0.5);
  }
  // The white shows on the side away from the pupil.
  expect(whites[0]).toBeGreaterThan(0.02);
  expect(whites[1]).toBeLessThan(-0.02);
});

test('food waits for the mouth, and then travels down the body', async () => {
  await show({
    level: '...................\nooooooooooo@*......\n...................',
    cellSize: 19,
    goal: 9,
  });
  const foodAt = async () =>
    spots(await board(), isFood).filter(({ i }) => i % 359 < 13 * 19).length;
  const whole = await foodAt();
  await play([null], 0.1);
  expect(await foodAt()).toBeGreaterThan(whole / 4);
  await pass(0.9);

  /** How far behind the head, in cells, the body is at its widest. */
  async function swelling() {
    const { x: head } = await screen.run(
      () => window.ref.current.getState().frame.state.snakes[0].head,
    );
    const flank = spots(await board(), isSnake).filter(
      ({ i }) => Math.floor(i / 359) === 19 && i % 359 < (head - 0.3) * 19,
    );
    return head + 0.5 - flank.reduce((sum, { i }) => sum + (i % 359), 0) / flank.length / 19;
  }
  await play([null, null]);
  const early = await swelling();
  await play([null, null, null]);
  expect(await swelling()).toBeGreaterThan(early + 1.5);
});

test('it blinks, and less than once a second at its fastest', async () => {
  await show({ columns: 10, rows: 3, edges: 'wrap', growth: 0, tickMs: 40, renderer: 'dom' });
  const looks = await screen.run(() =>
    Array.from({ length: 100 }, () => {
      window.play([null]);
      window.film.pass(20);
      const look = document.querySelector('[data-tile=eyes]').innerHTML;
      window.film.pass(20);
      return look;
    }),
  );
  const blinks = looks.filter((look) => look !== looks[0]).length;
  expect(blinks).toBeGreaterThan(0);
  expect(blinks).toBeLessThanOrEqual(4);
});

test('a crash throws the head back, and all is at rest before the card comes', async () => {
  await show({ level: '*.....\n......\n.ooo@#\n......\n......' });
  const start = mean(await eyes(), 'x');
  await play([null], 0.6);
  expect(mean(await eyes(), 'x')).toBeGreaterThan(start + 0.15);
  await pass(1.2);
  expect(mean(await eyes(), 'x')).toBeLessThan(start - 0.2);
  await pass(700 / TICK_MS - 1.8);
  const settled = await board();
  expect(await pass(10)).toBe(0);
  expect(countDifferent(settled, await board())).toBe(0);
});

test.each(['canvas', 'dom'])(
  'on the %s board, a glide needs no frame of the main thread',
  async (renderer) => {
    await show({ level: lane, renderer });
    await screen.play([null]);
    expect(await pass(0.5)).toBe(0);
  },
);

test('a glide that is too slow to be drawn at once takes over from a quick one, and gives way to it', async () => {
  await show({ level: lane });
  const start = mean(await eyes(), 'x');
  for (const [ticks, speed] of [1, 0.25, 1].entries()) {
    await screen.update({ speed });
    await play([null], 0.4 / speed);
    expect(mean(await eyes(), 'x') - start).toBeCloseTo(ticks + 0.4, 1);
    expect(countPieces(await board())).toBe(1);
    await pass(0.6 / speed);
  }
});

test('nothing runs before a game, after a glide, or without `smooth`', async () => {
  await show({ level: lane, speed: 0.25 });
  expect(await pass(0)).toBe(0);
  await screen.play([null]);
  expect([await pass(2), await pass(2.4)]).toEqual([1, 0]);
  await show({ level: lane, smooth: false });
  await screen.play([null]);
  expect(await pass(0)).toBe(0);
});

test('a frame of a snake of 10,000 cells draws no more than one of 60', async () => {
  const fills = [];
  for (const length of [60, 10_000]) {
    await show({ columns: 200, rows: 200, length, view: { columns: 20, rows: 20 } });
    await play([null]);
    fills.push(
      await screen.run(() => {
        const { prototype } = CanvasRenderingContext2D;
        const { fill } = prototype;
        let count = 0;
        prototype.fill = function (...args) {
          count++;
          fill.apply(this, args);
        };
        window.play([null]);
        window.film.pass(60);
        prototype.fill = fill;
        return count;
      }),
    );
  }
  expect(fills[0]).toBeGreaterThan(0);
  expect(fills[1]).toBeLessThan(1.5 * fills[0]);
});

describe('the field', () => {
  const marked = { colors: { board: '#000', pattern: '#00000001', wall: GREEN, bonus: GREEN } };
  const isGreen = (red, green, blue) => green > 200 && red + blue < 80;

  test('has an unbroken frame where its edges kill, and a gate in each row where they wrap', async () => {
    const closedRows = async (edges) => {
      await show({ level: lane, edges, theme: marked });
      const rim = spots(await board(), isGreen).filter(({ x }) => x > 9.92);
      return [0, 1, 2, 3, 4].filter((row) => rim.some(({ y }) => Math.abs(y - row - 0.5) < 0.1));
    };
    expect(await closedRows('solid')).toEqual([0, 1, 2, 3, 4]);
    expect(await closedRows('wrap')).toEqual([]);
  });

  test("shows a bonus's time running out", async () => {
    const level = ['oo@*#....', '#####....', '.........', '.........', '.........'].join('\n');
    await show({
      level: level.replace('*#', '*.'),
      bonusEvery: 1,
      bonusTicks: 20,
      peaceful: true,
      foodMargin: 2,
      theme: marked,
    });
    const ring = () =>
      screen.run(
        () => document.querySelector('[data-tile=timer] path:last-child')?.getTotalLength() ?? 0,
      );
    await screen.play([null]);
    const whole = await ring();
    await screen.play(Array(10).fill(null));
    expect((await ring()) / whole).toBeCloseTo(0.5, 1);
    await screen.play(Array(10).fill(null));
    expect(await ring()).toBe(0);
  });

  test('numbers the pairs of portals once their shapes repeat', async () => {
    await show({ level: '1234*\n.@...\n1234.' });
    const badges = await screen.page.locator('[data-tile=pair]').allTextContents();
    expect(badges.sort().join('')).toBe('11223344');
  });
});

test('both eyes stay on the board along its edge', async () => {
  await show({ level: 'oo@....\n.......\n......*' });
  expect(Math.min(...(await eyes()).map(({ y }) => y))).toBeGreaterThan(0.07);
});

test.each([
  ['along the top edge', 'oo@*....\n........\n........\n........\n........', null],
  ['upwards', '........\n........\n........\n..*.....\noo@.....', 'up'],
])('the points for a meal %s keep off the face', async (_, level, turn) => {
  await show({ level });
  await play([turn]);
  const { head } = await screen.run(() => window.ref.current.getState().frame.state.snakes[0]);
  const { left, top } = await screen.run(() => {
    const { e, f } = new DOMMatrix(document.querySelector('[data-caption]').style.transform);
    return { left: e, top: f };
  });
  expect(Math.max(left / CELL - head.x, top / CELL - head.y)).toBeGreaterThan(1);
});
