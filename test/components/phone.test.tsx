import {
  ar,
  Board,
  de,
  DoodleGame,
  es,
  Game,
  GameRoot,
  planeArt,
  PlaneGame,
  Screens,
  SnakeGame,
} from 'grid-arcade';
import { plane, snake, verifyReplay } from 'grid-arcade/engine';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { emulateTouch, pointOf, swipe } from './setup/devTools.js';
import { endless, headingOf } from './setup/games.js';
import { addToPage, mount, observed, play, until } from './setup/mount.js';
import { box, expectInside, overlap, PHONES, resizeWindow } from './setup/screenSize.js';
import { countDown, freezeTime, wait } from './setup/time.js';

beforeEach(async () => {
  freezeTime();
  await emulateTouch();
});

/** An iPhone has no Fullscreen API for elements. */
const actAsIPhone = () => vi.spyOn(document, 'fullscreenEnabled', 'get').mockReturnValue(false);

/** Mounts a game in an article, under a heading and above much more. */
function mountInArticle(Component, props, css = '') {
  addToPage('<h1 style="height: 150px">A heading</h1>');
  const container = addToPage(`<div style="${css}"></div>`);
  addToPage('<p style="height: 2000px"></p>');
  return mount(Component, { style: {}, ...props }, { container });
}

/** Presses a button as a finger would, without the scrolling that the test's driver adds. */
async function press(game, name) {
  (await game.button(name)).click();
  await observed();
}

function expectAllInView(game) {
  const board = game.find('.ga-board');
  const controls = [
    ...game.root.querySelectorAll('.ga-score, .ga-score button, .ga-footer button'),
  ];
  for (const part of [board, ...controls]) expectInside(part);
  for (const part of controls) expect(overlap(box(part), box(board)), part.className).toBe(false);
  for (const button of controls.filter(
    (part) => part.matches('button') && part.checkVisibility(),
  )) {
    expect(Math.min(box(button).width, box(button).height), button.ariaLabel).toBeGreaterThan(31);
  }
  expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(innerWidth);
}

describe.each(PHONES)('at %i×%i', (width, height) => {
  test.each([
    ['snake', SnakeGame],
    ['plane', PlaneGame],
    ['doodle', DoodleGame],
  ])(
    'all of the %s is in view in play, with and without the pad or full screen',
    async (_, Game) => {
      await resizeWindow(width, height);
      actAsIPhone();
      const game = await mountInArticle(Game, { sound: true });
      for (const pad of [false, true]) {
        game.ref.current.reset();
        game.update({ controls: { pad } });
        scrollTo(0, 0);
        await press(game, 'Play');
        expect(game.phase()).toBe('playing');
        expectAllInView(game);
        await press(game, 'Full screen');
        expectAllInView(game);
        await press(game, 'Leave full screen');
      }
    },
  );
});

test('held sideways, the bar and the pad stand beside a board of the whole height', async () => {
  await resizeWindow(844, 340);
  const game = await mountInArticle(SnakeGame, { controls: { pad: true } });
  const [bar, board, pad] = ['.ga-score', '.ga-board', '.ga-pad'].map((part) =>
    box(game.find(part)),
  );
  expect(board.height).toBeCloseTo(340, 0);
  expect(bar.right).toBeLessThanOrEqual(board.left + 1);
  expect(pad.left).toBeGreaterThanOrEqual(board.right - 1);
});

test.each([40, 80])('a board of %i×8 does not widen a page of 360 pixels', async (columns) => {
  await resizeWindow(360, 640);
  const game = await mountInArticle(SnakeGame, { columns, rows: 8 });
  expectAllInView(game);
  expectInside(game.find('.ga-card'), game.root);
});

test('upright in full screen, the room under the board is marked for the thumb, and steers', async () => {
  await resizeWindow(390, 844);
  actAsIPhone();
  const game = await mountInArticle(SnakeGame, {});
  await press(game, 'Full screen');
  await press(game, 'Play');
  const room = game.find('.ga-thumb-room');
  expect(box(room).top).toBeGreaterThanOrEqual(box(game.find('.ga-board')).bottom - 1);
  expect(box(room).height).toBeGreaterThan(400);
  await swipe(pointOf(room), 0, -60);
  game.step();
  expect(headingOf(game)).toBe('up');
});

test('held sideways, a translated score shows its number and cuts no word', async () => {
  await resizeWindow(844, 340);
  const game = await mountInArticle(SnakeGame, { labels: ar });
  expect(box(game.find('[data-figure=score] .ga-value')).width).toBeGreaterThan(5);
});

test.each([360, 430])("at %i pixels, the console's snake is seen close up", async (width) => {
  await resizeWindow(width, 844);
  const game = await mountInArticle(SnakeGame, { preset: 'console' });
  expect(box(game.find('.ga-board')).height).toBeGreaterThan(200);
  expect(box(game.find('.ga-world')).width / game.frame().grid.columns).toBeGreaterThan(11);
});

test('at 320 pixels, a translated score leaves room for the time', async () => {
  await resizeWindow(320, 568);
  const game = await mountInArticle(SnakeGame, {
    labels: es,
    goal: 100,
    timeLimit: 90,
    sound: true,
    style: { width: 288 },
  });
  expectInside(game.find('[data-figure=secondsLeft]'), game.find('.ga-figures'));
});

describe.each([
  [320, 568],
  [844, 340],
])('a full bar at %i×%i', (width, height) => {
  const art = { ...planeArt, timers: () => [{ tile: 'laser', seconds: 12, total: 15 }] };
  const scoring = (score) => ({
    ...plane,
    status: (...args) => ({ ...plane.status(...args), scores: [score] }),
  });

  test.each([
    ['icons', {}],
    ['a goal', { goal: 500 }],
    ['words', { labels: de, theme: { style: 'text' } }],
  ])('with %s cuts no number', async (_, props) => {
    await resizeWindow(width, height);
    for (const score of [7, 980, 123_450, 12_345_678]) {
      const game = await play(Game, {
        game: scoring(score),
        art,
        sound: true,
        style: {},
        ...props,
      });
      const figures = game.find('.ga-figures');
      expectInside(figures.firstChild, figures);
      for (let narrower = 32; narrower < 64; narrower += 2) {
        game.root.style.width = `${width - narrower}px`;
        const seen = [...figures.children].filter((each) => overlap(box(each), box(figures)));
        for (const figure of seen) {
          const number = figure.querySelector('.ga-value, .ga-words') ?? figure;
          expectInside(number, figures);
          expect(number.scrollWidth).toBeLessThanOrEqual(number.clientWidth);
        }
      }
      game.unmount();
    }
  });
});

test('turning the phone pauses, and the board fits again', async () => {
  await resizeWindow(390, 844);
  const game = await mountInArticle(SnakeGame, endless);
  await press(game, 'Play');
  game.step(2);
  await resizeWindow(844, 340);
  await until(() => game.phase() === 'paused');
  await press(game, 'Resume');
  expect(game.tick()).toBe(2);
  expectAllInView(game);
});

test('a game that starts by itself does not move the page', async () => {
  await resizeWindow(844, 340);
  await mountInArticle(SnakeGame, { autoStart: true, fullscreen: 'play' });
  expect([scrollY, document.querySelector('[data-fullscreen]')]).toEqual([0, null]);
});

describe('full screen', () => {
  const TRAP = 'transform: scale(0.5); overflow: hidden; height: 300px; contain: paint';
  const coversWindow = ({ root }) =>
    box(root).width === innerWidth &&
    box(root).height === innerHeight &&
    root.contains(document.elementFromPoint(5, innerHeight - 5));

  function withoutPopovers() {
    actAsIPhone();
    const { prototype } = HTMLElement;
    const { showPopover } = prototype;
    prototype.showPopover = undefined;
    return () => (prototype.showPopover = showPopover);
  }

  test.for([
    ['with the Fullscreen API', () => {}],
    ['on an iPhone', actAsIPhone],
    ['in Safari 16', withoutPopovers],
    [
      'in a frame that is refused it',
      () => vi.spyOn(Element.prototype, 'requestFullscreen').mockRejectedValue(new TypeError()),
    ],
  ])('%s escapes a transformed parent, and keeps game and focus', async ([, prepare], context) => {
    const restore = prepare();
    if (prepare === withoutPopovers) context.onTestFinished(restore);
    const game = await mountInArticle(SnakeGame, { ...endless, style: { width: 200 } }, TRAP);
    const parentStyle = game.root.parentElement.style.transform;
    await press(game, 'Play');
    game.ref.current.press('right');
    game.step(2);
    await userEvent.click(await game.button('Full screen'));
    await until(() => coversWindow(game));
    await countDown();
    await wait(125);
    expect([game.phase(), game.tick(), document.activeElement]).toEqual(['playing', 3, game.root]);
    await press(game, 'Leave full screen');
    await until(() => box(game.root).width === 100 && !document.fullscreenElement);
    expect([game.phase(), game.tick(), document.activeElement]).toEqual(['paused', 3, game.root]);
    expect(game.root.parentElement.style.transform).toBe(parentStyle);
  });

  test('Escape pauses, a second leaves, and only a third is the page’s', async () => {
    actAsIPhone();
    const onKeyDown = vi.fn();
    const game = await play(SnakeGame, endless);
    await press(game, 'Full screen');
    document.addEventListener('keydown', onKeyDown, true);
    const seen = [];
    for (let presses = 0; presses < 3; presses++) {
      await userEvent.keyboard('{Escape}');
      seen.push([game.phase(), coversWindow(game), onKeyDown.mock.calls.length]);
    }
    document.removeEventListener('keydown', onKeyDown, true);
    expect(seen).toEqual([
      ['paused', true, 0],
      ['paused', false, 0],
      ['paused', false, 1],
    ]);
  });

  test('it stays when focus moves to a field that a site has slotted into the game', async () => {
    actAsIPhone();
    const host = addToPage('<div><input /></div>');
    const shadow = host.attachShadow({ mode: 'open' });
    for (const style of document.querySelectorAll('style')) shadow.append(style.cloneNode(true));
    const container = shadow.appendChild(document.createElement('div'));
    const game = await play(SnakeGame, { ...endless, children: <slot /> }, { container });
    game.find('[aria-label="Full screen"]').click();
    await until(() => game.root.hasAttribute('data-fullscreen'));
    host.querySelector('input').focus();
    expect(document.activeElement.localName).toBe('input');
    expect(game.root.hasAttribute('data-fullscreen')).toBe(true);
  });

  test("'play' enters on Play, and shows a way out in a layout without a bar", async () => {
    actAsIPhone();
    const children = (
      <Board>
        <Screens />
      </Board>
    );
    const game = await mount(GameRoot, { game: snake, fullscreen: 'play', children });
    await press(game, 'Play');
    expect(coversWindow(game)).toBe(true);
    await userEvent.click(await game.button('Leave full screen'));
    expect(coversWindow(game)).toBe(false);
  });

  test('false has no button, and ends it', async () => {
    actAsIPhone();
    const game = await mount(SnakeGame);
    await press(game, 'Full screen');
    game.update({ fullscreen: false });
    expect([coversWindow(game), game.find('.ga-score button')]).toEqual([false, null]);
  });
});

describe('a board that is to fit', () => {
  const sizeOf = (game) => [game.frame().grid.columns, game.frame().grid.rows];

  test.each([
    ['snake', SnakeGame],
    ['plane', PlaneGame],
  ])('covers most of a full screen in the %s, also when Play enters it', async (_, Game) => {
    await resizeWindow(390, 844);
    actAsIPhone();
    const game = await mountInArticle(Game, { fit: true, fullscreen: 'play' });
    await press(game, 'Play');
    await wait(100);
    const { width, height } = box(game.find('.ga-board'));
    expect((width * height) / (390 * 844)).toBeGreaterThan(0.85);
    expect(width / sizeOf(game)[0]).toBeGreaterThan(20);
    expect(game.phase()).toBe('playing');
  });

  test('keeps its size once it has moved, and takes the new one for the next game', async () => {
    await resizeWindow(390, 844);
    const game = await mountInArticle(SnakeGame, { fit: true, seed: 1 });
    const [columns, rows] = sizeOf(game);
    expect(rows).toBeGreaterThan(columns);
    game.step(2);
    await resizeWindow(844, 340);
    await wait(100);
    const options = { columns, rows, seed: 1 };
    expect(verifyReplay(game.ref.current.getReplay(), { game: snake, options }).ticks).toBe(2);
    game.ref.current.restart();
    expect(sizeOf(game)[0]).toBeGreaterThan(2 * sizeOf(game)[1]);
  });

  test('leaves a level as it is drawn', async () => {
    const game = await mountInArticle(SnakeGame, { ...endless, fit: true });
    expect([sizeOf(game), game.find('[role=alert]')]).toEqual([[8, 3], null]);
  });
});
