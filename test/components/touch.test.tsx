import { PlaneGame, SnakeGame } from 'grid-arcade';
import { beforeEach, describe, expect, test } from 'vitest';
import { emulateTouch, mouse, pointOf, putDown, tap } from './setup/devTools.js';
import { doomed, eventsOf, headingOf, idle, planeOf } from './setup/games.js';
import { addToPage, mount, observed, play, until } from './setup/mount.js';
import { freezeTime } from './setup/time.js';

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
    expect(game.text()).toContain('Swipe to steer.');
    await (await putDown(onBoard(game, 0.1, 0.1))).lift();
    await tap(await game.button('Pause'));
    await tap(await game.button('Resume'));
    await until(() => game.phase() === 'playing');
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

  test('two people swipe on their own halves at once, and nothing zooms', async () => {
    const game = await play(SnakeGame, { players: 2 });
    await (await putDown(onBoard(game, 0.2), onBoard(game, 0.8))).move(0, 60);
    game.step();
    expect([headingOf(game, 0), headingOf(game, 1)]).toEqual(['down', 'down']);
    expect(getComputedStyle(game.find('.ga-view')).touchAction).toBe('none');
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
    ['finished', doomed, (game) => game.step(2)],
    ['paused', { autoStart: true }, (game) => game.ref.current.pause()],
    ['demo', { attract: idle }, () => {}],
    ['self-playing', { autoStart: true, pilots: [idle] }, () => {}],
  ])('the page scrolls over a %s game', async (_, props, prepare) => {
    const game = await mount(SnakeGame, props);
    makeTall();
    prepare(game);
    await observed();
    const phase = game.phase();
    await (await putDown(onBoard(game, 0.1, 0.6))).move(0, -90);
    await until(() => scrollY > 0);
    expect(game.phase()).toBe(phase);
  });

  test('a drag flies and fires, follows a shift of layout, and ends when it is cancelled', async () => {
    const banner = addToPage('<div></div>');
    const game = await play(PlaneGame, classic);
    const finger = await putDown(onBoard(game, 5.5 / 30, 15.5 / 20));
    game.step();
    expect(eventsOf(game)).toEqual(['fire']);
    expect(planeCell(game)).toEqual([5, 15]);
    banner.style.height = '50px';
    await finger.move(100, 0);
    expect(planeCell(game)).toEqual([15, 10]);
    await finger.move(100, 0);
    await finger.cancel();
    expect(planeCell(game)).toEqual([15, 10]);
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

  test('a pad for touch screens is hidden, and one for all takes a click without a pointer', async () => {
    const game = await play(SnakeGame, { controls: { pad: 'touch' } });
    expect(game.find('.ga-pad').checkVisibility()).toBe(false);
    game.update({ controls: { pad: true } });
    (await game.button('up')).click();
    game.step();
    expect([headingOf(game), document.activeElement]).toEqual(['up', game.root]);
  });
});
