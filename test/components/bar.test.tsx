import { de, DoodleGame, Game, planeArt, SnakeGame } from 'grid-arcade';
import { plane } from 'grid-arcade/engine';
import { beforeEach, expect, test } from 'vitest';
import { emulateMedia } from './setup/devTools.js';
import { mount, play, settle } from './setup/mount.js';
import { box, expectInside, resizeWindow } from './setup/screenSize.js';
import { freezeTime } from './setup/time.js';

beforeEach(() => freezeTime());

const figure = (game, name) => game.find(`.ga-score [data-figure=${name}]`);
const withStatus = (score, stats) => ({ ...plane, status: () => ({ scores: [score], stats }) });

test.each([
  ['snake', SnakeGame, 844, 340],
  ['snake', SnakeGame, 390, 844],
  ['doodle', DoodleGame, 844, 340],
])('the buttons of the %s keep their places in each phase (%#)', async (_, Game, ...size) => {
  await resizeWindow(...size);
  const game = await mount(Game, { sound: true, style: {} });
  const places = () =>
    [...game.root.querySelectorAll('.ga-score button')]
      .filter(({ ariaLabel }) => !/Pause|Resume/.test(ariaLabel))
      .map((button) => [button.ariaLabel, box(button).x, box(button).y]);
  const first = places();
  expect(first.length).toBeGreaterThan(1);
  const { start, pause } = game.ref.current;
  for (const next of [start, pause, () => game.step(20)]) {
    next();
    await settle();
    expect(places()).toEqual(first);
  }
});

test.each([
  [288, true],
  [328, false],
  [358, true],
])('at %i pixels the shooter keeps lives and combo beside a long score', async (width, sound) => {
  const game = await play(Game, {
    game: withStatus(12_340, { lives: 2, wave: 9, combo: 4 }),
    art: planeArt,
    labels: de,
    goal: 20_000,
    sound,
    style: { width },
  });
  game.step();
  await settle();
  for (const name of ['score', 'lives', 'combo']) {
    expectInside(figure(game, name), game.find('.ga-figures'));
  }
});

test('a best score that only repeats the score is the first to go', async () => {
  const game = await play(SnakeGame, { level: 'oo@*....\n........', seed: 1 });
  game.step();
  await settle();
  expect(game.find('.ga-figures').lastChild).toBe(figure(game, 'best'));
});

test('two figures without icons have a line between them', async () => {
  const art = { labels: { lives: 'Lives {value}', time: '{value} s' } };
  const game = await mount(Game, { game: withStatus(0, { lives: 2, time: 5 }), art });
  expect(getComputedStyle(figure(game, 'time'), '::before').borderLeftWidth).toBe('1px');
});

test('a goal is a fraction after a number, and a figure of its own after words', async () => {
  const game = await mount(SnakeGame, { goal: 10 });
  expect([game.find('.ga-goal').dataset.value, figure(game, 'goalFigure')]).toEqual(['10', null]);
  game.update({ labels: de });
  expect([game.find('.ga-goal'), figure(game, 'goalFigure').textContent]).toEqual([
    null,
    'Ziel 10',
  ]);
});

test('the time says what it counts', async () => {
  const game = await mount(SnakeGame, { timeLimit: 1 });
  expect(figure(game, 'secondsLeft').textContent).toBe('1 s left');
});

test("a player's line has the colour of their snake", async () => {
  const game = await mount(SnakeGame, { preset: 'console', players: 2, renderer: 'dom' });
  const line = getComputedStyle(game.find('[data-player="0"] > .ga-words')).borderBottomColor;
  expect(line).toBe('rgb(232, 232, 232)');
  expect(game.find('[data-tile=head]').outerHTML).toContain(line);
});

test("under dark forced colours, icons are drawn in the visitor's text colour", async () => {
  const game = await mount(SnakeGame, { timeLimit: 30, style: { width: 500 } });
  await emulateMedia({ 'forced-colors': 'active', 'prefers-color-scheme': 'dark' });
  const strokes = [...game.root.querySelectorAll('.ga-score path.ga-sign-path')].map(
    (path) => getComputedStyle(path).stroke,
  );
  expect(strokes).toEqual(['rgb(255, 255, 255)', 'rgb(255, 255, 255)']);
});
