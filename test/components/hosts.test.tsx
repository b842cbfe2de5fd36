import { Dialog } from '@mui/material';
import { render } from '@testing-library/react';
import { PlaneGame, SnakeGame } from 'grid-arcade';
import { createRef } from 'react';
import Reveal from 'reveal.js';
import revealStyles from 'reveal.js/reveal.css?inline';
import 'swiper/css';
import { Swiper, SwiperSlide } from 'swiper/react';
import { Drawer } from 'vaul';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import styles from '../../src/styles.css?inline';
import {
  emulateTouch,
  mouseStroke,
  pointOf,
  pressKey,
  putDown,
  swipe,
  tap,
} from './setup/devTools.js';
import { endless, headingOf } from './setup/games.js';
import { addToPage, mount, observed, play, settle, until } from './setup/mount.js';

const { keyboard } = userEvent;
/** The hosts need real time. In it, this snake moves only when a test steps it. */
const still = { ...endless, tickMs: 60_000, style: { width: 300 } };

beforeEach(emulateTouch);

/** Renders a host around a snake, wherever it puts that, and waits until it has come to rest. */
async function inHost(host) {
  const ref = createRef();
  render(host(<SnakeGame {...still} ref={ref} />));
  const board = await until(() => document.querySelector('.ga-board'));
  await observed();
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  const { focus, start, pause, step, getState } = ref.current;
  return {
    board,
    pause,
    phase: () => getState().phase,
    async play() {
      focus();
      start();
      await observed();
    },
    heading() {
      step();
      return getState().frame.state.snakes[0].heading;
    },
  };
}

test('on a reveal.js slide, keys and swipes steer, and turn the slide once the game rests', async () => {
  const game = await inHost((snake) => (
    <div className="reveal" style={{ height: 500 }}>
      <style>{revealStyles}</style>
      <div className="slides">
        <section>{snake}</section>
        <section>Thanks</section>
      </div>
    </div>
  ));
  const deck = new Reveal(document.querySelector('.reveal'), {
    embedded: true,
    transition: 'none',
  });
  await deck.initialize();
  onTestFinished(() => deck.destroy());
  await game.play();
  await keyboard('{ArrowRight} {ArrowDown}');
  expect(game.heading()).toBe('down');
  await swipe(pointOf(game.board), -120, 0);
  expect([game.heading(), deck.getIndices().h]).toEqual(['left', 0]);
  await keyboard('{Escape}');
  expect([game.phase(), deck.isOverview()]).toEqual(['paused', false]);
  await swipe(pointOf(game.board), -120, 0);
  expect(deck.getIndices().h).toBe(1);
});

describe('in a Swiper carousel', () => {
  let carousel;
  const host = (snake) => (
    <Swiper style={{ width: 300 }} onSwiper={(swiper) => (carousel = swiper)}>
      <SwiperSlide>{snake}</SwiperSlide>
      <SwiperSlide>Offers</SwiperSlide>
    </Swiper>
  );

  test('a finger or the mouse steers, and the slide stays', async () => {
    const game = await inHost(host);
    await game.play();
    await keyboard('{ArrowUp}');
    game.heading();
    await swipe(pointOf(game.board, 0.9), -240, 0, 6);
    expect(game.heading()).toBe('left');
    await mouseStroke(pointOf(game.board, 0.9), pointOf(game.board, 0.1));
    expect([carousel.activeIndex, carousel.translate + 0]).toEqual([0, 0]);
  });

  test('a swipe on the ready screen moves the slide, and starts nothing', async () => {
    const game = await inHost(host);
    await swipe(pointOf(game.board, 0.9), -240, 0, 6);
    expect([carousel.activeIndex, game.phase()]).toEqual([1, 'ready']);
  });
});

test('in a vaul drawer, a swipe down steers, and closes it once the game rests', async () => {
  const onOpenChange = vi.fn();
  const game = await inHost((snake) => (
    <Drawer.Root open onOpenChange={onOpenChange}>
      <Drawer.Portal>
        <Drawer.Content style={{ position: 'fixed', inset: '300px 0 0' }} aria-describedby="">
          <Drawer.Title>Play</Drawer.Title>
          {snake}
        </Drawer.Content>
      </Drawer.Portal>
    </Drawer.Root>
  ));
  // It takes no drag for half a second after it has opened.
  await settle(600);
  await game.play();
  await swipe(pointOf(game.board), 0, 300, 6);
  await keyboard('{Escape}');
  expect([game.heading(), game.phase(), onOpenChange.mock.calls]).toEqual(['down', 'paused', []]);
  await swipe(pointOf(game.board, 0.05), 0, 300, 6);
  expect(onOpenChange).toHaveBeenCalledWith(false);
});

test.each([
  [
    'a MUI dialog',
    (snake, onClose) => (
      <Dialog open onClose={onClose}>
        {snake}
      </Dialog>
    ),
  ],
  [
    'a native dialog',
    (snake, onClose) => (
      <dialog ref={(dialog) => dialog?.showModal()} onCancel={onClose}>
        {snake}
      </dialog>
    ),
  ],
])('in %s, Escape pauses, also when held, and a second one closes', async (_, host) => {
  const onClose = vi.fn();
  const game = await inHost((snake) => host(snake, onClose));
  await game.play();
  await keyboard('{Escape>3/}');
  expect([game.phase(), onClose.mock.calls.length]).toEqual(['paused', 0]);
  await keyboard('{Escape}');
  await until(() => onClose.mock.calls.length);
});

describe('any host', () => {
  const KEYS = ['keydown', 'keyup'];
  const TOUCH = ['pointerdown', 'pointermove', 'pointerup', 'touchstart', 'touchmove', 'touchend'];
  const MOUSE = ['mousedown', 'mouseup', 'click'];

  /** The kinds of event that reach the window, the document or the body, in either phase. */
  function overhear() {
    const heard = new Set();
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    for (const target of [window, document, document.body]) {
      for (const type of [...KEYS, ...TOUCH, ...MOUSE]) {
        for (const capture of [true, false]) {
          target.addEventListener(type, () => heard.add(type), { capture, signal: stop.signal });
        }
      }
    }
    return heard;
  }

  const inShadow = (mode) => () => {
    const shadow = addToPage('<game-box></game-box>').attachShadow({ mode });
    shadow.innerHTML = `<style>${styles}</style><div></div>`;
    return shadow.lastChild;
  };

  test.each([
    ['the page', () => undefined],
    ['an open shadow root', inShadow('open')],
    ['a closed shadow root', inShadow('closed')],
  ])('hears nothing of play in %s, and everything at rest', async (_, makeContainer) => {
    const game = await play(SnakeGame, still, { container: makeContainer() });
    const heard = overhear();
    const headings = [];
    const spot = pointOf(game.find('.ga-figures'));
    for (const steer of [
      () => pressKey('ArrowUp', 'ArrowUp'),
      () => swipe(spot, -60, 0),
      () => mouseStroke(spot, { x: spot.x, y: spot.y + 60 }),
    ]) {
      await steer();
      game.step();
      headings.push(headingOf(game));
    }
    await tap(game.find('.ga-board'));
    expect([headings, [...heard]]).toEqual([['up', 'left', 'down'], []]);

    await tap(await game.button('Pause'));
    expect(game.phase()).toBe('paused');
    await pressKey('Escape', 'Escape');
    await mouseStroke(spot);
    await swipe(spot, -60, 0);
    expect([...heard].sort()).toEqual([...KEYS, ...TOUCH, ...MOUSE].sort());
  });

  test('a game in an iframe plays by the keys and fingers of that frame', async () => {
    const frame = addToPage('<iframe width="400" height="400" style="border: 0"></iframe>');
    const { body } = frame.contentDocument;
    body.innerHTML = `<style>${styles}</style><div></div>`;
    const game = await play(SnakeGame, still, { container: body.lastChild });
    await pressKey('ArrowUp', 'ArrowUp');
    await swipe(pointOf(frame, 0.4, 0.2), -60, 0);
    game.step(2);
    expect(headingOf(game)).toBe('left');
  });

  test('a frame that scrolls into view under the swipe that starts its game adds no turn', async () => {
    addToPage(`<div style="height: ${innerHeight - 160}px"></div>`);
    const frame = addToPage('<iframe width="400" height="460" style="border: 0"></iframe>');
    const { body } = frame.contentDocument;
    body.innerHTML = `<style>${styles}</style><div></div>`;
    const game = await mount(SnakeGame, still, { container: body.lastChild });
    const finger = await putDown(pointOf(frame, 0.05, 0.2));
    await finger.move(90, 0, 6);
    await finger.lift();
    expect(scrollY).toBeGreaterThan(40);
    game.step(3);
    expect(game.frame().state.snakes[0].head).toEqual({ x: 5, y: 0 });
  });

  test("a site's handlers on the game, and its children, are still called", async () => {
    const calls = [];
    const note = (name) => (event) =>
      calls.push(`${name} ${event.nativeEvent.type} ${event.currentTarget.localName}`);
    const game = await play(PlaneGame, {
      tickMs: 60_000,
      onKeyDown: note('game'),
      onTouchStart: note('game'),
      children: (
        <p onPointerDown={note('child')} onClick={note('child')}>
          Rules
        </p>
      ),
    });
    await keyboard('{ArrowUp}');
    await tap(game.find('.ga-board'));
    await tap(game.find('p:not([hidden])'));
    await until(() => calls.length > 4);
    expect(calls).toEqual([
      'game keydown div',
      'game touchstart div',
      'child pointerdown p',
      'game touchstart div',
      'child click p',
    ]);
  });

  test('in full screen a swipe anywhere starts and steers, over a page that could scroll', async () => {
    // As on an iPhone.
    vi.spyOn(document, 'fullscreenEnabled', 'get').mockReturnValue(false);
    const game = await mount(SnakeGame, still);
    await tap(await game.button('Full screen'));
    await until(() => game.root.offsetHeight === innerHeight);
    addToPage('<div style="height: 5000px"></div>');
    await swipe({ x: 4, y: innerHeight - 4 }, 0, -90);
    game.step();
    expect([game.phase(), headingOf(game), scrollY]).toEqual(['playing', 'up', 0]);
  });
});
