import { DoodleGame, Game, PlaneGame, SnakeGame } from 'grid-arcade';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { blocks } from '../../src/stories/own-games/blocks.js';
import { paddle } from '../../src/stories/own-games/paddle.js';
import {
  cellOf,
  emulateTouch,
  mouse,
  mouseStroke,
  pointOf,
  putDown,
  swipe,
  tap,
} from './setup/devTools.js';
import { doomed, eventsOf, headingOf, idle, planeOf } from './setup/games.js';
import { addToPage, mount, observed, play, until } from './setup/mount.js';
import { freezeTime, wait } from './setup/time.js';

const classic = { preset: 'console', seed: 1 };
const onBoard = (game, across, down) => pointOf(game.find('.ga-board'), across, down);
const makeTall = () => addToPage('<div style="height: 5000px"></div>');

/** The cell that the plane has reached after a while. */
function planeCell(game) {
  game.step(30);
  const { x, y } = planeOf(game);
  return [x / 100, y / 100];
}

beforeEach(() => freezeTime());

describe('on a touch screen', () => {
  beforeEach(emulateTouch);

  test('a tap anywhere starts, and buttons pause and resume', async () => {
    const game = await mount(SnakeGame);
    expect(game.text()).toContain('Tap to play. Swipe to steer.');
    await (await putDown(onBoard(game, 0.1, 0.1))).lift();
    await tap(await game.button('Pause'));
    await tap(await game.button('Resume'));
    await until(() => game.phase() === 'playing');
  });

  test('a tap on a button is not lost after a flick, and counts once', async () => {
    const onclick = vi.fn();
    const screens = { paused: <button onClick={onclick}>Shop</button> };
    const game = await play(SnakeGame, { screens });
    await swipe(onBoard(game, 0.5, 0.9), 0, -240);
    game.ref.current.pause();
    for (const count of [1, 2]) {
      await tap(await game.button('Shop'));
      expect(onclick).toHaveBeenCalledTimes(count);
    }
  });

  test('a swipe turns before it ends, turns again, and scrolls nothing', async () => {
    const game = await play(SnakeGame);
    makeTall();
    const finger = await putDown(onBoard(game));
    await finger.move(0, -70);
    game.step();
    expect(headingOf(game)).toBe('up');
    await finger.move(-70, 0);
    game.step();
    expect([headingOf(game), scrollY]).toEqual(['left', 0]);
  });

  test.each([
    ['above each other', {}, 'bottom top'],
    [
      'side by side',
      { level: '............\n..@..@......\n............\n...........*', length: 1, heading: 'up' },
      'left right',
    ],
  ])('two people who start %s each swipe on their own head, at once', async (_, rules, sides) => {
    const game = await play(SnakeGame, { players: 2, ...rules });
    const { snakes } = game.frame().state;
    const turn = snakes[0].heading === 'up' ? [40, 0, 'right'] : [0, 40, 'down'];
    const heads = snakes.map(({ head }) => cellOf(game, head));
    const first = await putDown(heads[0]);
    const second = await putDown(heads[1]);
    await first.move(turn[0], turn[1]);
    await second.move(-turn[0], -turn[1]);
    game.step();
    expect([headingOf(game, 0), headingOf(game, 1)]).toEqual(
      turn[2] === 'right' ? ['right', 'left'] : ['down', 'up'],
    );
    expect([game.root.dataset.sides, visualViewport.scale]).toEqual([sides, 1]);
    const marks = ['::before', '::after'].map((mark) =>
      getComputedStyle(game.find('.ga-board'), mark),
    );
    expect(marks[0].borderColor).not.toBe(marks[1].borderColor);
  });

  test.each([
    ['the bar', '.ga-figures'],
    ['the Pause button', '[aria-label=Pause]'],
    ["a site's caption", 'figcaption'],
  ])('a swipe from %s steers, and presses nothing', async (_, selector) => {
    const game = await play(SnakeGame, { children: <figcaption>Win a coupon</figcaption> });
    await swipe(pointOf(game.find(selector)), 0, 60);
    game.step();
    expect([headingOf(game), game.phase()]).toEqual(['down', 'playing']);
  });

  test('with scope "page" the page steers while a person plays, and its buttons still work', async () => {
    const game = await play(SnakeGame, { controls: { scope: 'page' } });
    const button = addToPage('<button>Home</button>');
    button.onclick = vi.fn();
    const around = { x: pointOf(makeTall()).x, y: 600 };
    await swipe(around, 0, -90);
    game.step();
    expect([headingOf(game), scrollY]).toEqual(['up', 0]);
    await tap(button);
    await until(() => button.onclick.mock.calls.length);
    game.ref.current.pause();
    await swipe(around, 0, -90);
    await until(() => scrollY > 0);
  });

  test('swipes follow a board that the page has turned', async () => {
    const game = await play(SnakeGame, { style: { width: 300, rotate: '90deg' } });
    await swipe(onBoard(game), 60, 0);
    game.step();
    expect(headingOf(game)).toBe('up');
  });

  test.each([1, 9])(
    'a flick told in %i events moves a block by its whole length',
    async (events) => {
      const game = await play(Game, { game: blocks, seed: 1 });
      const { x } = game.frame().state.piece;
      await swipe(onBoard(game, 0.7), -63, 0, events);
      game.step(8);
      expect(game.frame().state.piece.x).toBe(x - 3);
    },
  );

  test.each([
    ['a drag', paddle, 13],
    ['what is held', { ...paddle, drag: false }, 6],
  ])('a flick between two ticks moves a paddle that reads %s', async (_, definition, x) => {
    const game = await play(Game, { game: definition });
    await swipe(onBoard(game, 0.4), 126, 0, 1);
    game.step(20);
    expect(game.frame().state.x).toBe(x);
  });

  test('a swipe on the ready screen starts and steers, unless the page scrolls that way', async () => {
    const game = await mount(SnakeGame);
    await swipe(onBoard(game), 0, -60);
    await wait(125);
    expect([game.tick(), headingOf(game)]).toEqual([1, 'up']);
    game.ref.current.reset();
    makeTall();
    await observed();
    const finger = await putDown(onBoard(game, 0.2, 0.8));
    await finger.move(60, 0);
    await finger.move(0, -60);
    await wait(125);
    expect([headingOf(game), scrollY]).toEqual(['up', 0]);
  });

  test('the page holds still while the snake waits, and for a moment after its death', async () => {
    const game = await mount(SnakeGame, doomed);
    makeTall();
    await tap(await game.button('Play'));
    await until(() => game.phase() === 'playing');
    await swipe(onBoard(game, 0.1, 0.9), 0, -16);
    game.step(2);
    await wait(100);
    await swipe(onBoard(game), 0, -90);
    expect([game.phase(), scrollY]).toEqual(['over', 0]);
  });

  test('in step mode a long swipe is one move, and so is a tap', async () => {
    const game = await play(SnakeGame, { controls: { stepMode: true } });
    const finger = await putDown(onBoard(game));
    await finger.move(0, -100);
    await finger.lift();
    expect([game.tick(), headingOf(game)]).toEqual([1, 'up']);
    await tap(game.find('.ga-board'));
    expect(game.tick()).toBe(2);
  });

  test.each([
    ['ready', {}, () => {}],
    ['finished', doomed, (game) => (game.step(2), wait(700))],
    ['paused', { autoStart: true }, (game) => game.ref.current.pause()],
    ['demo', { attract: idle }, () => {}],
    ['self-playing', { autoStart: true, pilots: [idle] }, () => {}],
  ])('the page scrolls over a %s game', async (_, props, prepare) => {
    const game = await mount(SnakeGame, props);
    makeTall();
    await prepare(game);
    await observed();
    const phase = game.phase();
    await (await putDown(onBoard(game, 0.1, 0.6))).move(0, -90);
    await until(() => scrollY > 0);
    expect(game.phase()).toBe(phase);
  });

  test('a drag flies above the finger and fires, follows a shift of layout, and ends when it is cancelled', async () => {
    const banner = addToPage('<div></div>');
    const game = await play(PlaneGame, classic);
    const finger = await putDown(onBoard(game, 5.5 / 30, 18 / 20));
    game.step();
    expect(eventsOf(game)).toEqual(['fire']);
    expect(planeCell(game)).toEqual([5, 12]);
    banner.style.height = '50px';
    await finger.move(100, 0);
    expect(planeCell(game)).toEqual([15, 7]);
    await finger.move(100, 0);
    await finger.cancel();
    expect(planeCell(game)).toEqual([15, 7]);
  });

  test('a finger that lands away from the board carries the plane from where it is', async () => {
    const game = await play(PlaneGame, { ...classic, controls: { scope: 'page' } });
    const finger = await putDown({ x: 600, y: 600 });
    expect(planeCell(game)).toEqual([15, 10]);
    await finger.move(-50, 90);
    expect(planeCell(game)).toEqual([10, 19]);
  });

  test('a second finger leaves the drag alone, and can press Pause and Resume', async () => {
    const game = await play(PlaneGame, classic);
    const finger = await putDown(onBoard(game, 5.5 / 30, 18 / 20));
    await swipe(onBoard(game, 0.9), 0, 30);
    await finger.move(30, 0);
    expect(planeCell(game)).toEqual([8, 12]);
    await tap(await game.button('Pause'));
    expect(game.phase()).toBe('paused');
    await tap(await game.button('Resume'));
    await finger.move(30, 0);
    expect([game.phase(), planeCell(game)]).toEqual(['playing', [11, 12]]);
  });

  test('a long press opens no menu under a finger that steers', async () => {
    const game = await play(PlaneGame, classic);
    const menuOpens = () =>
      game.find('.ga-view').dispatchEvent(new Event('contextmenu', { cancelable: true }));
    expect(menuOpens()).toBe(true);
    await putDown(onBoard(game));
    expect(menuOpens()).toBe(false);
  });

  test('the pad has targets of 44 pixels at the least width, and starts and steers', async () => {
    const props = { ...classic, controls: { pad: 'touch' }, style: { width: 240 } };
    const game = await mount(PlaneGame, props);
    const buttons = [...game.find('.ga-pad').children].map((one) => one.getBoundingClientRect());
    const { left, right } = game.root.getBoundingClientRect();
    expect(buttons).toHaveLength(5);
    for (const button of buttons) {
      expect(Math.min(button.width, button.height)).toBeGreaterThanOrEqual(44);
      expect([button.left >= left, button.right <= right]).toEqual([true, true]);
    }
    await tap(await game.button('left'));
    expect([game.phase(), planeCell(game)]).toEqual(['playing', [14, 10]]);
  });

  test('the hold that starts a game is kept, and a thumb slides from Left to Right', async () => {
    const game = await mount(PlaneGame, { ...classic, controls: { pad: true } });
    makeTall();
    const [left, right] = [await game.button('left'), await game.button('right')];
    const thumb = await putDown(pointOf(left));
    await wait(200);
    expect(planeCell(game)).toEqual([0, 10]);
    await thumb.move(pointOf(right).x - pointOf(left).x, 0, 1);
    expect(planeCell(game)).toEqual([29, 10]);
    expect([left.hasAttribute('data-pressed'), right.hasAttribute('data-pressed')]).toEqual([
      false,
      true,
    ]);
  });

  test.each([
    ['ready', mount],
    ['playing', play],
  ])(
    "a scroll from a %s doodle's pad presses nothing, and two quick taps count twice",
    async (phase, open) => {
      const onEvent = vi.fn();
      const game = await open(DoodleGame, { controls: { pad: true }, style: {}, onEvent });
      const onPad = (action) => game.find(`.ga-pad [data-action=${action}]`);
      makeTall();
      await tap(onPad('color'));
      await tap(onPad('color'));
      game.step(2);
      await observed();
      await swipe(pointOf(onPad('clear')), 0, -90);
      expect([game.phase(), scrollY > 0]).toEqual([phase, phase === 'ready']);
      game.step(2);
      expect(onEvent.mock.calls.map(([{ type }]) => type)).toEqual(['color', 'color']);
    },
  );

  test('the pad holds two buttons at once, and lets go when it is taken away', async () => {
    const game = await play(PlaneGame, { ...classic, controls: { pad: true } });
    await putDown(pointOf(await game.button('left')), pointOf(await game.button('Fire')));
    game.step();
    expect(eventsOf(game)).toEqual(['fire']);
    game.step(5);
    const { x } = planeOf(game);
    expect(x).toBeLessThan(1400);
    game.update({ controls: undefined });
    expect(planeCell(game)).toEqual([x / 100, 10]);
  });
});

describe('with a mouse', () => {
  test('a drag goes on outside the board, and ends there', async () => {
    const game = await play(PlaneGame, classic);
    await mouse('mousePressed', onBoard(game));
    await mouse('mouseMoved', onBoard(game, 2, 0.52));
    expect(planeCell(game)).toEqual([29, 10]);
    await mouse('mouseReleased', onBoard(game, 2, 0.52));
    await mouse('mouseMoved', onBoard(game, 0.1));
    expect(planeCell(game)).toEqual([29, 10]);
  });

  test('a drag on the ready screen starts the game', async () => {
    const game = await mount(SnakeGame);
    makeTall();
    await mouseStroke(onBoard(game, 0.1, 0.9), onBoard(game, 0.1, 0.6));
    await wait(125);
    expect([game.tick(), headingOf(game)]).toEqual([1, 'up']);
  });

  test('a pad for touch screens is hidden, and one for all takes a click without a pointer', async () => {
    const game = await play(SnakeGame, { controls: { pad: 'touch' } });
    expect(game.find('.ga-pad').checkVisibility()).toBe(false);
    game.update({ controls: { pad: true } });
    (await game.button('up')).click();
    game.step();
    expect([headingOf(game), document.activeElement]).toEqual(['up', game.root]);
  });
});
