import { cleanup, render, screen } from '@testing-library/react';
import axe from 'axe-core';
import { Replay, snakeArt, SnakeGame } from 'grid-arcade';
import { createGameStore, snake, toShareCode, verifyReplay } from 'grid-arcade/engine';
import 'grid-arcade/styles.css';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});

/** A snake that runs straight on: it eats on tick 2, and hits the wall on tick 12. */
function record(ticks, options = {}) {
  const level = ['.'.repeat(14), '.o@.*.........', ...Array(6).fill('.'.repeat(14))].join('\n');
  const store = createGameStore(snake, { level, seed: 1, tickMs: 500, ...options });
  for (let tick = 0; tick < ticks; tick++) store.step();
  return store.getReplay();
}

const replay = record(12);
const slider = () => screen.getByRole('slider', { name: 'Position' });
const tick = () => slider().valueAsNumber;
const phase = () => document.querySelector('.ga').dataset.phase;
const click = (name) => userEvent.click(screen.getByRole('button', { name }));
const element = (props) => <Replay game={snake} art={snakeArt} replay={replay} {...props} />;

async function mount(props) {
  const view = render(element(props), { wrapper: StrictMode });
  await expect.poll(() => document.querySelector('.ga-board')).toBeTruthy();
  await expect.element(page.getByRole('slider')).toBeEnabled();
  return view;
}

test('it waits at the start, plays to the end, says how it ended, and plays again', async () => {
  await mount({ replay: toShareCode(replay), speed: 8 });
  expect([phase(), tick()]).toEqual(['paused', 0]);
  await click('Play');
  await expect.poll(tick, { timeout: 10_000 }).toBe(12);
  expect(phase()).toBe('paused');
  expect(screen.getByRole('status').textContent).toBe('Game over');
  screen.getByText('0:06 / 0:06');

  await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Speed' }), '0.25×');
  await click('Play');
  expect(phase()).toBe('playing');
  expect(tick()).toBeLessThan(12);
  await click('Pause');
  expect(phase()).toBe('paused');
});

test('an unfinished replay stops at its last tick', async () => {
  await mount({ replay: record(5), speed: 100, autoStart: true });
  await expect.poll(tick).toBe(5);
  expect(phase()).toBe('paused');
  expect(screen.getByRole('status').textContent).toBe('');
});

test('stepping changes the board and the score, both ways', async () => {
  await mount({ smooth: false });
  const picture = () => document.querySelector('canvas').toDataURL();
  await click('Step forward');
  const before = picture();
  await click('Step forward');
  screen.getByText('Score 1');
  expect(picture()).not.toBe(before);
  await click('Step back');
  screen.getByText('Score 0');
  expect(picture()).toBe(before);
});

test.each([
  ['the replay', () => screen.getByRole('group', { name: 'Replay' })],
  ['the seek bar', slider],
])('keys work with focus on %s', async (_, target) => {
  await mount({ speed: 0.1 });
  target().focus();
  const seen = [];
  for (const key of ['End', 'ArrowLeft', 'PageDown', 'Home', 'ArrowLeft', 'PageUp', 'ArrowRight']) {
    await userEvent.keyboard(`{${key}}`);
    seen.push(tick());
  }
  expect(seen).toEqual([12, 11, 9, 0, 0, 2, 3]);
  expect(slider().getAttribute('aria-valuetext')).toBe('0:01 of 0:06, tick 3');
  await userEvent.keyboard(' ');
  expect(phase()).toBe('playing');
  await userEvent.keyboard('p');
  expect(phase()).toBe('paused');
});

test('a click on the seek bar seeks', async () => {
  await mount();
  await userEvent.click(slider());
  expect(tick()).toBe(6);
});

test('seeking brings no sound and no effect, though playing does', async () => {
  const tones = vi.spyOn(AudioScheduledSourceNode.prototype, 'start');
  await mount({ sound: true, speed: 2 });
  for (const name of ['Step forward', 'Step forward', 'Step back']) await click(name);
  expect(document.querySelector('.ga-effect')).toBeNull();
  expect(tones).not.toHaveBeenCalled();
  await click('Play');
  await expect.poll(() => tones.mock.calls.length, { timeout: 10_000 }).toBeGreaterThan(0);
});

test('an equal replay keeps its place, and another starts from its beginning', async () => {
  const { rerender } = await mount();
  await click('Step forward');
  rerender(element({ replay: structuredClone(replay) }));
  expect(tick()).toBe(1);
  rerender(element({ replay: record(4) }));
  await expect.poll(() => [tick(), slider().max]).toEqual([0, '4']);
});

test('a long replay loads while the page goes on', async () => {
  const long = { ...record(0, { peaceful: true }), ticks: 400_000 };
  render(element({ replay: long }));
  screen.getByText('Loading…');
  await expect.element(page.getByRole('slider'), { timeout: 30_000 }).toBeEnabled();
});

test('a short code that unpacks to megabytes opens after the first render', async () => {
  const code = toShareCode({ ...replay, note: ' '.repeat(2_000_000) });
  expect(renderToString(element({ replay: code }))).not.toContain('type="range"');
  expect(renderToString(element({ replay: toShareCode(replay) }))).toContain('type="range"');
  const { rerender } = render(element({ replay: code }), { wrapper: StrictMode });
  await expect.element(page.getByRole('slider'), { timeout: 30_000 }).toBeEnabled();
  expect(slider().max).toBe('12');

  const onError = vi.fn();
  rerender(element({ replay: code, limits: { maxTicks: 5 }, onError }));
  await expect.element(page.getByRole('alert'), { timeout: 30_000 }).toHaveTextContent(/maxTicks/);
  await expect.poll(() => onError).toHaveBeenCalledOnce();
});

test('a replay that is refused is not read again on each render', () => {
  const resolve = vi.fn(() => {
    throw new Error('No such board.');
  });
  const props = { game: { ...snake, resolve }, onError: vi.fn() };
  const { rerender } = render(element(props));
  rerender(element(props));
  expect(screen.getByRole('alert').textContent).toBe('No such board.');
  expect(resolve).toHaveBeenCalledOnce();
});

test('a replay that fails in play is reported once in strict mode', async () => {
  const onError = vi.fn();
  render(element({ replay: { ...replay, ticks: 13 }, onError }), { wrapper: StrictMode });
  await screen.findByRole('alert');
  expect(onError).toHaveBeenCalledOnce();
});

test.each([
  ['cut short', { replay: JSON.stringify(replay).slice(0, 50) }, /not valid JSON/],
  ['of another game', { replay: { ...replay, game: '<b>plane</b>' } }, /but is "<b>plane<\/b>"/],
  ['that outlasts its game', { replay: { ...replay, ticks: 13 } }, /after the end/],
  ['past a limit', { limits: { maxTicks: 5 } }, /maxTicks/],
  ['with a bad prop', { speed: -1 }, /speed must be/],
])('a replay %s is explained in its box, until a good one comes', async (_, props, reason) => {
  const onError = vi.fn();
  const { rerender } = render(element({ ...props, onError }));
  expect((await screen.findByRole('alert')).textContent).toMatch(reason);
  await expect.poll(() => onError.mock.calls.length).toBe(1);
  rerender(element({ onError }));
  await expect.element(page.getByRole('slider')).toBeEnabled();
  expect(screen.queryByRole('alert')).toBeNull();
});

test('every string can be replaced', async () => {
  const names =
    'replay replayHelp play stepBack stepForward seek position clock playbackSpeed times score length';
  await mount({ labels: Object.fromEntries(names.split(' ').map((name) => [name, '得'])) });
  const root = document.querySelector('.ga');
  const spoken = [root, ...root.querySelectorAll('*')].flatMap((node) =>
    ['aria-label', 'aria-valuetext', 'title'].map((name) => node.getAttribute(name) ?? ''),
  );
  expect(root.textContent + spoken.join('')).toMatch(/^得+$/);
});

test('axe finds nothing', async () => {
  const { container } = await mount({ sound: true });
  expect((await axe.run(container)).violations).toEqual([]);
});

test('it hydrates what a server rendered, at the same size', async () => {
  const errors = vi.spyOn(console, 'error');
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(element());
  const height = container.offsetHeight;
  render(element(), { container, hydrate: true });
  await expect.poll(() => container.querySelector('canvas')).toBeTruthy();
  expect(container.offsetHeight).toBe(height);
  expect(errors).not.toHaveBeenCalled();
});

test('a game played by keyboard verifies to its scores', async () => {
  const onGameOver = vi.fn();
  const options = { level: '.....\n.o@..\n..*..\n.....', seed: 3 };
  render(<SnakeGame {...options} controls={{ stepMode: true }} onGameOver={onGameOver} />);
  await click('Play');
  await userEvent.keyboard('{ArrowDown}{ArrowLeft}{ArrowLeft}{ArrowLeft}');
  const [{ scores, replay }] = onGameOver.mock.lastCall;
  expect(scores[0]).toBeGreaterThan(0);
  expect(verifyReplay(JSON.stringify(replay), { game: snake, options })).toMatchObject({
    ok: true,
    scores,
    finished: true,
  });
});
