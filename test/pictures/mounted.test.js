import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { boundsOf, countColors, countDifferent, ON_PIXELS, useScreen } from './screen.js';

const screen = useScreen(1, ON_PIXELS);
const [RED, GREEN] = ['#ff0000', '#00ff00'];
const theme = {
  colors: { board: '#000000', pattern: 'transparent' },
  tiles: { head: { fill: RED }, body: { fill: RED }, food: { fill: GREEN } },
};
const level = ['........', '.oo@..*.', '........', '........'].join('\n');

/** Shows a board of eight by four cells of 40 pixels, for `window.store`. */
async function mount(settings, rules = { level }) {
  await screen.show({ level, theme, cellSize: 40 });
  await screen.run(
    ([settings, rules]) => {
      const newStore = () =>
        window.engine.createGameStore(window.engine.snake, { seed: 1, ...rules });
      window.store = newStore();
      window.ghost = settings.ghost && newStore();
      window.mountBoard(window.store, { ...settings, ghost: window.ghost });
    },
    [{ theme, renderer: 'canvas', ...settings }, rules],
  );
}

describe.each([
  ['as it is', '', 1],
  ['turned by a quarter', 'transform: rotate(90deg)', 1],
  ['turned a little and mirrored', 'transform: rotate(25deg) scaleX(-1)', 1],
  ['zoomed', 'zoom: 2', 2],
  ['scaled', 'transform: scale(2); transform-origin: 0 0', 2],
])('in a parent that is %s', (_, style, scale) => {
  test('a pointer is found in its cell, and a swipe follows the board', async () => {
    await screen.addCss(`#app { ${style} }`);
    await mount({ renderer: 'dom' });
    const { position, swipe } = await screen.run(() => {
      const [head, food] = ['head', 'food'].map((tile) => {
        const { x, y, width, height } = document
          .querySelector(`[data-tile=${tile}]`)
          .getBoundingClientRect();
        return { clientX: x + width / 2, clientY: y + height / 2 };
      });
      const { toPosition, toPixels } = window.board.viewport;
      const [from, to] = [head, food].map(toPixels);
      return { position: toPosition(food), swipe: { x: to.x - from.x, y: to.y - from.y } };
    });
    expect(position).toEqual({ x: expect.closeTo(650, -1), y: expect.closeTo(150, -1) });
    expect(swipe).toEqual({ x: expect.closeTo(120 * scale, 0), y: expect.closeTo(0, 0) });
  });

  test('the canvas has a pixel for each of the screen', async () => {
    await screen.addCss(`#app { ${style} }`);
    await mount();
    expect(await screen.run(() => document.querySelector('canvas').width)).toBe(320 * scale);
  });
});

test('a board that an animation has enlarged takes the new pixels', async () => {
  await mount();
  await screen.addCss('#app { transform: scale(2); transition: transform 1ms }');
  await expect
    .poll(() => screen.run(() => document.querySelector('canvas').width), { timeout: 15_000 })
    .toBe(640);
});

test('under a camera a pointer is found in the cell that is seen under it', async () => {
  await mount({ view: { columns: 7, rows: 3 }, cellSize: 40 }, { columns: 200, rows: 200 });
  const { position, head } = await screen.run(() => {
    const { x, y, width, height } = document.querySelector('.ga-board').getBoundingClientRect();
    return {
      position: window.board.viewport.toPosition({
        clientX: x + width / 2 + 40,
        clientY: y + height / 2,
      }),
      head: window.store.getState().frame.state.snakes[0].head,
    };
  });
  expect([position.x, position.y].map((at) => Math.floor(at / 100))).toEqual([head.x + 1, head.y]);
});

describe.each(['canvas', 'dom'])('on the %s board', (renderer) => {
  test("a ghost's player shows faintly under the live one, and nothing else of its game", async () => {
    await mount({ renderer, ghost: true });
    const alone = await screen.board();
    expect(Object.keys(countColors(alone)).sort()).toEqual(['#000000', GREEN, RED]);

    await screen.run(() => {
      window.ghost.press('down');
      window.ghost.step();
      window.ghost.step();
    });
    expect(boundsOf(await screen.board(), '#590000')).toEqual([120, 80, 160, 160]);
    await screen.run(() => [1, 2, 3].forEach(() => window.store.step()));
    expect(boundsOf(await screen.board(), '#005900')).toBeUndefined();
    expect(await screen.page.locator('.ga-ghost [data-tile=food]').count()).toBe(0);
  });

  test("the shooter's ghost shows over its world", async () => {
    await screen.show({ game: 'PlaneGame' });
    const fly = (withGhost) =>
      screen.run(
        ([renderer, withGhost]) => {
          const { engine, kit, mountBoard } = window;
          const [store, ghost] = [1, 1].map((seed) =>
            engine.createGameStore(engine.plane, { seed }),
          );
          ghost.press('left');
          for (let tick = 0; tick < 25; tick++) ghost.step();
          mountBoard(store, { art: kit.planeArt, renderer, ghost: withGhost ? ghost : undefined });
        },
        [renderer, withGhost],
      );
    await fly(false);
    const alone = await screen.board();
    await fly(true);
    const changed = countDifferent(alone, await screen.board(), 12);
    // One plane, and none of its enemies.
    expect(changed).toBeGreaterThan(200);
    expect(changed).toBeLessThan(2000);
  });

  test('the cursor marks a cell, and goes without a trace', async () => {
    await mount({ renderer });
    const before = await screen.board();
    await screen.run(() => window.board.setCursor({ x: 2, y: 3 }));
    expect(boundsOf(await screen.board(), '#eef4fb')).toEqual([80, 120, 120, 160]);
    await screen.run(() => window.board.setCursor(undefined));
    expect(countDifferent(before, await screen.board())).toBe(0);
  });
});

test('a board is ready once its images have loaded or failed', async () => {
  const held = [];
  const server = createServer(({ url }, response) => {
    if (url === '/missing.svg') response.writeHead(404).end();
    else held.push(response);
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  onTestFinished(() => void server.close());
  const at = (name) => `http://127.0.0.1:${server.address().port}/${name}.svg`;
  await mount({ theme: { tiles: { food: at('slow'), wall: at('missing') } } });
  await screen.run(() => void window.board.ready.then(() => (window.isReady = true)));

  await expect.poll(() => held.length, { timeout: 15_000 }).toBe(1);
  expect(await screen.run(() => window.isReady)).toBeUndefined();
  held[0]
    .writeHead(200, { 'content-type': 'image/svg+xml', 'access-control-allow-origin': '*' })
    .end(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="lime"/></svg>`,
    );
  await screen.run(() => window.board.ready);
  expect(boundsOf(await screen.board(), GREEN)).toEqual([240, 40, 280, 80]);
});
