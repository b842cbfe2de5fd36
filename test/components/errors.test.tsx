import { Board, Game, SnakeGame } from 'grid-arcade';
import { snake } from 'grid-arcade/engine';
import { render } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { beforeEach, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { doomed, endless } from './setup/games.js';
import { mount, play, renderGame, settle, until } from './setup/mount.js';
import { freezeTime, wait } from './setup/time.js';

let onError;
beforeEach(() => {
  freezeTime();
  onError = vi.fn();
});

const boom = () => {
  throw new Error('boom');
};
const reported = () => onError.mock.calls.map(([error]) => error.message);
const shown = async (game) => (await until(() => game.find('[role=alert]'))).firstChild.data;

/** React itself logs what a boundary catches. */
const silenceConsole = () => console.error.mockImplementation(() => {});

test.each([
  [{ columns: 0 }, /columns must be an integer from 2 to 1000, but is 0/],
  [{ colums: 9 }, /colums, given as 9, is unknown/],
  [{ preset: 'retro' }, /preset must be one of "modern"/],
  [{ speed: 0 }, /speed must be a number from 0.1 to 100/],
  [{ renderer: 'svg' }, /renderer must be one of "canvas", "dom"/],
  [{ renderer: 'dom', columns: 600, rows: 600 }, /at most 250000/],
  [{ controls: { scope: 'window' } }, /controls.scope must be one of "focus", "page"/],
  [{ controls: { keys: { jump: 'KeyJ' } } }, /controls.keys: each key must be one of "up"/],
  [{ controls: { keys: { up: 'i' } } }, /controls.keys.up must be an event.code/],
  [{ pilots: () => ({}) }, /pilots must be a list/],
  [{ pilots: ['clever'] }, /pilots\[0\] must be of type function/],
  [{ attract: true }, /attract must be of type function/],
  [{ smooth: 0 }, /smooth must be one of true, false, but is 0/],
  [{ sound: 'false' }, /sound must be of type boolean, but is "false"/],
  [{ onScore: 5 }, /onScore must be of type function/],
  [{ onGameover: boom }, /onGameover, given as a function, is unknown.* onGameOver/],
  [{ storageKey: 5 }, /storageKey must be of type string/],
  [{ labels: 'zh' }, /labels must be an object/],
  [{ theme: { style: 'pixels' } }, /theme.style must be one of "art"/],
  [
    { theme: { colors: { snake: 'red' } } },
    /theme.colors: each key must be one of .* but is "snake"/,
  ],
  [{ theme: { colors: { board: 'ff0000' } } }, /theme.colors.board must be a CSS colour/],
  [
    { theme: { tiles: { food: { url: '/a.png' } } } },
    /theme.tiles.food: each key must be one of "fill"/,
  ],
  [
    { theme: { scenery: [{ ground: 'linear-gradient(red, blue)', layers: [] }] } },
    /ground must be a colour or a gradient object/,
  ],
  [{ theme: { tiles: { food: 7 } } }, /theme.tiles.food must be an object, but is 7/],
])('%j is explained in the box, and reported once', async (props, message) => {
  const game = renderGame(SnakeGame, { ...props, onError }, { wrapper: StrictMode });
  expect(await shown(game)).toMatch(message);
  game.update({ className: 'again' });
  expect(reported()).toEqual([await shown(game)]);
});

test('without onError an error goes to the console, and the game comes back with good props', async () => {
  silenceConsole();
  const game = renderGame(SnakeGame, { columns: 0 });
  expect(console.error.mock.calls).toEqual([[expect.any(Error)]]);
  console.error.mockClear();
  game.update({ columns: 9 });
  await until(() => game.find('canvas'));
  expect(game.find('[role=alert]')).toBeNull();
});

test('a game waits, paused, through a bad live prop', async () => {
  const game = await play(SnakeGame, { ...endless, onError });
  await wait(250);
  game.update({ speed: NaN });
  await wait(1000);
  game.update({ speed: 1 });
  await game.button('Resume');
  expect(game.tick()).toBe(2);
});

test.each([undefined, SnakeGame])('what is not a game is named in the box', async (notGame) => {
  const game = renderGame(Game, { game: notGame, columns: 9, onError });
  expect([await shown(game)]).toEqual(reported());
  expect(reported()[0]).toMatch('The game must be a game such as snake');
});

test('a misspelt screen is named in the box', async () => {
  const game = renderGame(SnakeGame, { screens: { win: 'A coupon' }, onError });
  expect(await shown(game)).toMatch(/screens: each key must be one of .*"won", but is "win"/);
});

test('a callback that rejects is reported, as one that throws is', async () => {
  const game = await play(SnakeGame, { ...doomed, onError, onGameOver: async () => boom() });
  game.step(2);
  await settle();
  expect([reported(), game.phase()]).toEqual([['boom'], 'over']);
});

test('callbacks that throw are reported, and the game goes on', async () => {
  const callbacks = { onStart: boom, onEvent: boom, onScore: boom, onGameOver: boom };
  const game = await play(SnakeGame, { ...doomed, ...callbacks, onError });
  await wait(250);
  expect(reported()).toEqual(Array(5).fill('boom'));
  expect([game.root.dataset.phase, game.find('[role=alert]')]).toEqual(['over', null]);
});

test('an onError that throws goes to the console', async () => {
  silenceConsole();
  const game = await play(SnakeGame, { ...endless, onStart: boom, onError: boom });
  await wait(250);
  expect([game.tick(), console.error.mock.calls.length]).toEqual([2, 1]);
  console.error.mockClear();
});

test.each([
  ['throws', boom, /boom/],
  ['returns nothing', () => {}, /An input must be an object/],
  ['returns a word', () => 'up', /An input must be an object/],
  ['returns a promise', async () => ({}), /An input must be an object/],
  ['returns an unknown action', () => ({ pressed: ['jump'] }), /"jump"/],
])('a pilot that %s stops the game until it is tried again', async (_, pilot, message) => {
  const game = await play(SnakeGame, { ...endless, pilots: [pilot], paused: false, onError });
  await wait(1000);
  await userEvent.keyboard(' ');
  expect(await shown(game)).toMatch(message);
  expect([reported().length, game.tick(), vi.getTimerCount()]).toEqual([1, 0, 0]);
  game.update({ pilots: undefined });
  await userEvent.click(await game.button('Try again'));
  await userEvent.keyboard('{ArrowRight}');
  await wait(125);
  expect([game.tick(), game.find('[role=alert]')]).toEqual([1, null]);
});

test('rules that throw stop the game', async () => {
  const game = await play(Game, { game: { ...snake, step: boom }, onError });
  await wait(1000);
  expect([await shown(game), reported()]).toEqual(['boom', ['boom']]);
});

test('onError can begin a new game', async () => {
  const pilot = vi.fn(() => ({})).mockImplementationOnce(boom);
  const restart = () => game.ref.current.restart();
  const game = await play(SnakeGame, { ...endless, pilots: [pilot], onError: restart });
  await wait(375);
  expect([game.find('[role=alert]'), game.phase()]).toEqual([null, 'playing']);
  expect(game.tick()).toBeGreaterThan(0);
});

test('rules that throw for every seed but the first stay inside the box', async () => {
  const draws = new Set();
  function init(context) {
    draws.add(context.random(2 ** 30));
    return draws.size > 1 ? boom() : snake.init(context);
  }
  const game = renderGame(Game, { game: { ...snake, init }, onError });
  expect([await shown(game), reported()]).toEqual(['boom', ['boom']]);
});

test.each([
  ['screen', { screens: { ready: boom } }],
  ['label', { labels: { title: boom } }],
])('a %s that throws stays inside the box, and no game starts behind it', async (_, props) => {
  silenceConsole();
  const game = renderGame(SnakeGame, { ...props, onError });
  expect([await shown(game), reported()]).toEqual(['boom', ['boom']]);
  game.ref.current.focus();
  await userEvent.keyboard(' ');
  expect(game.phase()).toBe('ready');
  game.update({ screens: undefined, labels: undefined });
  await userEvent.click(await game.button('Try again'));
  await game.button('Play');
  console.error.mockClear();
});

test('null stands for no labels, theme, controls, pilots or screens', async () => {
  const nulls = { labels: null, theme: null, controls: null, pilots: null, screens: null };
  const game = await play(SnakeGame, { ...endless, ...nulls, onError });
  await wait(125);
  expect([game.tick(), reported()]).toEqual([1, []]);
});

test('a part outside a root says so', () => {
  silenceConsole();
  expect(() => render(<Board />)).toThrow(/inside <GameRoot>/);
  console.error.mockClear();
});

test('a missing stylesheet is mentioned once, and one that is there never', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  await mount(SnakeGame);
  expect(warn).not.toHaveBeenCalled();
  const sheets = [...document.styleSheets];
  for (const sheet of sheets) sheet.disabled = true;
  renderGame(SnakeGame);
  renderGame(SnakeGame);
  await settle();
  for (const sheet of sheets) sheet.disabled = false;
  expect(warn.mock.calls).toEqual([[expect.stringContaining("import 'grid-arcade/styles.css'")]]);
});

test('a bad prop is refused before anything starts', async () => {
  const started = { onStart: vi.fn(), getSeed: vi.fn() };
  for (const bad of [{ speed: 0 }, { screens: { win: 'A coupon' } }, { theme: { font: 7 } }]) {
    const game = renderGame(SnakeGame, { ...bad, ...started, autoStart: true, onError });
    await shown(game);
    expect(game.ref.current).toBeNull();
  }
  expect([started.onStart.mock.calls, started.getSeed.mock.calls]).toEqual([[], []]);
});

test.each([
  [{ speed: 0 }, 'speed must be a number'],
  [{ screens: { win: 'A coupon' } }, 'screens: each key must be'],
  [{ controls: { scope: 'window' } }, 'controls.scope must be'],
])('a server refuses %j too', (props, message) => {
  expect(renderToString(<SnakeGame {...props} />)).toContain(message);
});

test.each([
  [{ lang: 'de' }, /lang="de" translates nothing/],
  [{ onGameEnd: boom }, /onGameEnd is never called.* onGameOver/],
  [{ labels: { gameOver: 'Oh' } }, /labels.gameOver is not a label of snake/],
  [{ labels: { snake: { tittle: 'Eel' } } }, /labels.tittle is not a label of snake/],
  [{ autoSave: true }, /autoSave saves nothing without a storageKey/],
])('in development the slip in %j is named once, and the game plays', async (props, message) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const game = await play(SnakeGame, props, { wrapper: StrictMode });
  game.update({ className: 'again' });
  await mount(SnakeGame, props);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(message)]]);
  expect(game.find('[role=alert]')).toBeNull();
});

test('a download that fails is reported once, shown to no visitor, and tried until it comes', async () => {
  const failure = new Error('Failed to fetch /assets/sounds.js');
  const sounds = vi.fn().mockRejectedValue(failure);
  const game = await mount(Game, { game: snake, art: { sounds }, sound: true, onError });
  await wait(1000);
  sounds.mockResolvedValue({ sounds: {} });
  await wait(2000);
  await wait(60_000);
  expect([sounds.mock.calls.length, reported()]).toEqual([3, [failure.message]]);
  expect(game.root.textContent).not.toContain('sounds.js');
});
