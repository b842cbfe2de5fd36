import { DoodleGame, lcdTheme, PlaneGame, SnakeGame } from 'grid-arcade';
import { createPortal } from 'react-dom';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import styles from '../../src/styles.css?inline';
import { doomed, headingOf } from './setup/games.js';
import { addToPage, mount, observed, play, renderGame, until } from './setup/mount.js';
import { box, expectInside } from './setup/screenSize.js';
import { freezeTime, wait } from './setup/time.js';

beforeEach(() => freezeTime());

const mountIn = (css, Component = SnakeGame, props = {}) =>
  mount(Component, { style: {}, ...props }, { container: addToPage(`<div style="${css}"></div>`) });

/** Checks that cells are square and that nothing sticks out, and gives the board's width. */
function fittedWidth(game) {
  const { width, height } = box(game.find('.ga-board'));
  const { columns, rows } = game.frame().grid;
  expect(Math.abs(height - (width * rows) / columns)).toBeLessThan(1.5);
  for (const part of game.root.querySelectorAll('.ga-board,.ga-score,.ga-card,button')) {
    expectInside(part, game.root.parentElement);
  }
  return Math.round(width);
}

describe.each([
  ['snake', SnakeGame, {}],
  ['console snake', SnakeGame, { preset: 'console' }],
  ['plane', PlaneGame, { sound: true }],
  ['doodle', DoodleGame, {}],
])('the %s', (_, Component, props) => {
  test('fills its container from 240 pixels, as that is resized in mid-game', async () => {
    const game = await mountIn('width: 240px', Component, props);
    expect(fittedWidth(game)).toBe(240);
    game.ref.current.start();
    game.step();
    for (const width of [480, 333, 240]) {
      game.root.parentElement.style.width = `${width}px`;
      await observed();
      expect([fittedWidth(game), game.phase(), game.tick()]).toEqual([width, 'playing', 1]);
    }
    game.update({ smooth: false });
    game.step(100);
    await observed();
    expect(fittedWidth(game)).toBe(240);
  });

  test('has one size from the server on, in every phase', async () => {
    const given = { ...props, controls: { pad: true } };
    const server = addToPage(
      `<div style="width: 360px">${renderToString(<Component {...given} />)}</div>`,
    );
    const size = (root) => [box(root).width, box(root).height];
    const first = size(server.querySelector('.ga'));
    server.remove();
    const game = await mountIn('width: 360px', Component, given);
    const { start, pause } = game.ref.current;
    for (const next of [() => {}, start, pause, () => game.step(100)]) {
      next();
      await observed();
      expect(size(game.root)).toEqual(first);
    }
  });
});

test.each([
  ['a fixed height', 'width: 800px; height: 344px', 300],
  ['--ga-max-height', 'width: 800px; --ga-max-height: 344px', 300],
  ['the window', 'width: 880px', 800 - 44],
  ['a flex row', 'display: flex; width: 320px', 320],
  [
    'a centring flex column',
    'display: flex; flex-flow: column; align-items: center; width: 320px',
    320,
  ],
  ['a flex row of fixed height', 'display: flex; width: 800px; height: 344px', 300],
  ['a grid column', 'display: grid; grid-template-columns: 1fr 1fr; width: 640px', 320],
  ['a centring grid', 'display: grid; place-items: center; width: 320px', 320],
  ['a grid row', 'display: grid; grid-template-rows: 344px; width: 800px', 300],
  ['a parent that shrinks to fit', 'display: inline-block; max-width: 320px', 320],
  ['a right-to-left page', 'direction: rtl; width: 800px; height: 344px', 300],
])('it fits %s', async (_, css, width) => {
  expect(fittedWidth(await mountIn(css))).toBe(width);
});

test('the pad counts towards a height limit', async () => {
  const game = await mountIn('height: 460px', SnakeGame, { controls: { pad: true } });
  expect(fittedWidth(game)).toBe(300);
});

test('cellSize is the most pixels a cell', async () => {
  const game = await mountIn('width: 400px', SnakeGame, { cellSize: 15 });
  expect(fittedWidth(game)).toBe(300);
  game.update({ cellSize: 50 });
  await observed();
  expect(fittedWidth(game)).toBe(400);
});

test('a right-to-left page mirrors neither the board nor the pad', async () => {
  const props = {
    dir: 'rtl',
    theme: lcdTheme,
    renderer: 'dom',
    smooth: false,
    controls: { pad: true },
  };
  const game = await mountIn('width: 400px', SnakeGame, props);
  const [tail, head] = ['tail', 'head'].map((tile) => box(game.find(`[data-tile=${tile}]`)));
  expect([tail.left, head.left].map((left) => left - box(game.root).left)).toEqual([160, 200]);
  expect(box(await game.button('left')).left).toBeLessThan(box(await game.button('right')).left);
});

test.each([
  '*,::before,::after{box-sizing:border-box;margin:0;padding:0;border:0 solid} svg,canvas,img{display:block;max-width:100%;height:auto} button{background:none;font:inherit}',
  ':where(div,p,b,button){all:unset;display:revert}',
  'body div button:not(:hover){padding:1em 2em;margin:1em;min-width:9em} b,span{margin:1em}',
  'p{margin:2em} button{width:100%;padding:1em} canvas{border:0} svg{vertical-align:middle}',
])('it keeps its shape under %s', async (reset) => {
  document.head.prepend(addToPage(`<style>${reset}</style>`));
  const game = await mountIn('width: 320px', SnakeGame, { sound: true });
  for (const icon of game.root.querySelectorAll('.ga-score button'))
    expect(box(icon).width).toBe(44);
  expect([fittedWidth(game), box(game.root).height]).toEqual([320, 364]);
});

test.each(['width: max-content', 'float: left', 'position: absolute'])(
  'in a parent with %s it has a natural size',
  async (css) => {
    expect(fittedWidth(await mountIn(css))).toBe(480);
  },
);

test("a site's classes win, also from a layer", async () => {
  addToPage(`<style>
    h2 { color: green }
    @layer utilities { .w-80 { width: 320px } .hidden { display: none } .red { color: red } }
  </style>`);
  const ready = (
    <>
      <h2 className="red">Red</h2>
      <h2>Plain</h2>
    </>
  );
  const game = await mountIn('width: 500px', SnakeGame, { className: 'w-80', screens: { ready } });
  const colors = [...game.root.querySelectorAll('h2,.ga-card')].map(
    (e) => getComputedStyle(e).color,
  );
  expect([box(game.root).width, ...colors]).toEqual([320, colors[0], 'rgb(255, 0, 0)', colors[0]]);
  game.update({ className: 'hidden' });
  expect(game.root.checkVisibility()).toBe(false);
});

test('a reset that ends every animation at once leaves the guard after a crash', async () => {
  addToPage('<style>* { animation: 0.01ms !important }</style>');
  const game = await play(SnakeGame, doomed);
  await wait(250);
  const { x, y, width, height } = box(await game.button('Play again'));
  const isPressable = () =>
    document.elementFromPoint(x + width / 2, y + height / 2).matches('button');
  await observed();
  expect(isPressable()).toBe(false);
  await wait(700);
  expect(isPressable()).toBe(true);
});

describe('it is sized, and plays by keyboard,', () => {
  async function expectToPlay(game, root) {
    await until(() => root.querySelector('.ga-board')?.clientWidth === 300);
    await observed();
    game.ref.current.focus();
    await userEvent.keyboard('{ArrowUp}');
    await wait(125);
    expect([game.tick(), headingOf(game)]).toEqual([1, 'up']);
  }

  test('in a dialog that opens later, where Escape first pauses and then closes', async () => {
    const container = addToPage('<dialog></dialog>');
    const game = await mount(SnakeGame, {}, { container });
    container.showModal();
    await expectToPlay(game, container);
    await userEvent.keyboard('{Escape}');
    expect([game.phase(), container.open]).toEqual(['paused', true]);
    await userEvent.keyboard('{Escape}');
    expect(container.open).toBe(false);
  });

  test('in a shadow root', async () => {
    const shadow = addToPage('<div></div>').attachShadow({ mode: 'open' });
    shadow.innerHTML = `<style>${styles}</style><div></div>`;
    const game = await mount(SnakeGame, {}, { container: shadow.lastChild });
    await expectToPlay(game, shadow);
    await userEvent.keyboard('{Tab}');
    expect(game.phase()).toBe('playing');
  });

  test.each(['focus', 'page'])('through a portal into an iframe, with scope %s', async (scope) => {
    const inner = addToPage('<iframe width="400" height="500"></iframe>').contentDocument;
    inner.head.innerHTML = `<style>${styles}</style>`;
    const Portal = (props) => createPortal(<SnakeGame {...props} />, inner.body);
    const game = renderGame(Portal, { style: { width: 300 }, controls: { scope } });
    await expectToPlay(game, inner);
    addToPage('<input>').focus();
    await until(() => game.phase() === 'paused');
  });
});
