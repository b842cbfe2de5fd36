import { consoleTheme, de, Game, MatchGame, MemoryGame, mergeArt, MergeGame } from 'grid-arcade';
import { match, matchPilot, memory, memoryPilot, merge, mergePilot } from 'grid-arcade/engine';
import { createGameStore, start } from 'grid-arcade/engine';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { openContest } from './setup/contest.js';
import { emulateTouch } from './setup/devTools.js';
import { downloaded, mount, play, renderGame, until } from './setup/mount.js';
import { box, cellBox, expectInside, PHONES, resizeWindow } from './setup/screenSize.js';
import { freezeTime, wait } from './setup/time.js';

beforeEach(() => freezeTime());

const FRUIT = [...'🍎🍐🍊🍋🍌🍉🍇🍓'];
const branded = (item) => ({ theme: { tiles: { item } } });
const items = (game) => [...game.root.querySelectorAll('.ga-board [data-tile=item]')];

describe.each([
  ['Match', MatchGame, matchPilot, 6, 'Drei in einer Reihe'],
  ['Memory', MemoryGame, memoryPilot, 8, 'Paare finden'],
  ['Merge', MergeGame, mergePilot, 7, 'Verschmelzen'],
])('%s', (_, Component, pilot, needed, title) => {
  test.each(['canvas', 'dom'])(
    'shows each kind as its own item on the %s board',
    async (renderer) => {
      const pilots = [pilot({ strength: 'easy' })];
      const game = await play(Component, { ...branded(FRUIT), renderer, seed: 1, pilots });
      game.step(20);
      const shown = () => items(game).map((item) => item.textContent);
      const variants = game.frame().sprites.filter(({ tile }) => tile === 'item');
      expect(variants).not.toEqual([]);
      expect(shown()).toEqual(variants.map(({ variant }) => FRUIT[variant]));
    },
  );

  test.each([
    [FRUIT.slice(0, needed - 1), `but has ${needed - 1}.`],
    ['🍎', 'but has 1.'],
    [['🍐', ...FRUIT], 'but repeats one.'],
  ])('refuses too few items, and says how many it needs (%#)', (item, end) => {
    const onError = vi.fn();
    renderGame(Component, { ...branded(item), onError });
    expect(onError.mock.calls[0][0].message).toBe(
      `theme.tiles.item needs ${needed} different images or emoji for this board, ${end}`,
    );
  });

  test('speaks the language of the labels', async () => {
    expect((await mount(Component, { labels: de })).text()).toContain(title);
  });
});

describe.each(PHONES)('at %i×%i', (width, height) => {
  const style = { width: width - 32 };
  beforeEach(async () => {
    await emulateTouch();
    await resizeWindow(width, height);
  });

  /** The share of the board's height that the card leaves in view below it. */
  function shareBelowCard(game) {
    const board = box(game.find('.ga-board'));
    return (board.bottom - box(game.find('.ga-card')).bottom) / board.height;
  }

  test.each([
    ['Match', MatchGame, {}],
    ['Memory', MemoryGame, {}],
    ['the demo of Merge', MergeGame, { attract: mergePilot() }],
  ])('two thirds of %s are in view below a card with its rules', async (_, Component, props) => {
    const game = await mount(Component, { ...props, style });
    expect(shareBelowCard(game)).toBeGreaterThan(2 / 3);
    expect(game.root.querySelectorAll('.ga-rule > .ga-sign:not(:empty)')).toHaveLength(2);
    for (const part of game.root.querySelectorAll('.ga-rule, .ga-button')) {
      expectInside(part, game.find('.ga-card'));
    }
  });

  test('the card of Merge leaves the ladder and the two lowest rows in view', async () => {
    const game = await mount(MergeGame, { style });
    const card = box(game.find('.ga-card'));
    const topOfRow = (y) => cellBox(game, { x: 0, y }).top;
    expect(card.top).toBeGreaterThan(topOfRow(0.95));
    expect(card.bottom).toBeLessThan(topOfRow(3));
  });

  test("a contest's terms join the card without moving Play, and leave half of the board", async () => {
    vi.useRealTimers();
    const rewards = [{ score: 50, label: '10% off', codes: ['TEN'] }];
    const link = openContest({ game: merge, attempts: 3, rewards });
    const answer = Promise.withResolvers();
    link.network = () => answer.promise;
    const game = await mount(MergeGame, { contest: link.address, style });
    const before = box(await game.button('Play'));
    answer.resolve();
    await until(() => game.text().includes('Games left: 3'));
    const { x, y } = box(await game.button('Play'));
    expect([x, y]).toEqual([expect.closeTo(before.x, 0), before.y]);
    expect(shareBelowCard(game)).toBeGreaterThan(0.5);
  });
});

test('an image that fails leaves its kind the look that the game has for it', async () => {
  const item = ['🍎', 'data:image/png,broken', ...FRUIT.slice(2)];
  const game = await mount(MergeGame, { ...branded(item), seed: 1 });
  const ladder = items(game).map(({ textContent }) => textContent);
  expect(ladder.slice(0, 3)).toEqual(['🍎', '4', '🍊']);
});

test('the page holds no picture of a card that lies face down', async () => {
  expect(items(await play(MemoryGame, { renderer: 'dom' }))).toEqual([]);
});

test('a screen reader hears which piece of Match is under the cursor, and that it is selected', async () => {
  const game = await play(MatchGame, { seed: 1 });
  const { kind } = game.frame().state.pieces.find(({ x, y }) => x === 1 && y === 0);
  await userEvent.keyboard('{ArrowRight} ');
  await wait(50);
  const spoken = game.find('[role=status]').textContent;
  expect(spoken).toBe(`Piece ${kind + 1}, selected, row 1, column 2`);
});

const hinted = ({ hint, pieces }) => hint.map((id) => pieces.find((piece) => piece.id === id));
const tapAll = ({ tap }, cells) => cells.forEach(({ x, y }) => tap({ x, y }));

test.each([
  ['Match', MatchGame, match, { moves: 1 }, (ref, state) => tapAll(ref, hinted(state))],
  ['Memory', MemoryGame, memory, { columns: 2, rows: 1 }, (ref, state) => tapAll(ref, state.cards)],
  ['Merge', MergeGame, merge, { moves: 1 }, (ref) => ref.press('left')],
])('a round of %s counts in a contest', async (_, Component, definition, options, move) => {
  vi.useRealTimers();
  const { address, scores } = openContest({ game: definition, options });
  const game = await mount(Component, { contest: address });
  await userEvent.click(await game.button('Play'));
  await until(() => game.phase() === 'playing');
  move(game.ref.current, game.frame().state);
  await until(() => game.phase() === 'over');
  const [score] = game.frame().status.scores;
  expect(score).toBeGreaterThan(0);
  await expect.poll(scores, { timeout: 10_000 }).toEqual([score]);
});

test.each([
  [{ timeLimit: 1 }, 'won', 'Time’s up!'],
  [{ moves: 1 }, 'won', 'No moves left'],
  [{ moves: 1, goal: 100_000 }, 'lost', 'No moves left'],
  [{ goal: 30 }, 'won', 'Goal reached'],
])('one move of Match with %j is %s, and the card says "%s"', async (options, outcome, cause) => {
  const game = await play(MatchGame, { seed: 1, ...options });
  tapAll(game.ref.current, hinted(game.frame().state));
  await wait(5000);
  expect(game.frame().status.outcome).toBe(outcome);
  expect(game.find('.ga-card').innerText).toContain(cause);
});

test.each([
  ['Memory', MemoryGame, memory],
  ['Merge', MergeGame, merge],
])('fit leaves the few cells of %s as they are', async (_, Component, definition) => {
  const game = await mount(Component, { fit: true, style: { width: 360 } });
  await wait(100);
  expect(game.frame().options).toEqual(start(definition).options);
});

describe('a brand with five images', () => {
  const five = { ...branded(FRUIT.slice(0, 5)), onError() {} };
  beforeEach(() => void vi.useRealTimers());

  test("suits a contest's or a ghost's rules for five kinds", async () => {
    const options = { kinds: 5 };
    const contest = openContest({ game: match, options }).address;
    for (const source of [{ contest }, { ghost: createGameStore(match, options).getReplay() }]) {
      const game = await mount(MatchGame, { ...five, ...source });
      await until(() => game.frame().options.kinds === 5);
      expect(game.text()).not.toContain('needs 6');
    }
  });

  test('is refused once a contest turns out to have six', async () => {
    const contest = openContest({ game: match, options: {} }).address;
    const game = renderGame(MatchGame, { ...five, contest });
    expect(await until(() => game.text().match(/needs 6 different images/))).toBeTruthy();
  });
});

test.each([
  ['a ranked game against the clock', '0', { options: {} }],
  ['a ranked game without a clock', '1', { options: { preset: 'relaxed' } }],
  ['an unranked game', '1', undefined],
])("a pause in %s leaves Match's pieces an opacity of %s", async (_, opacity, terms) => {
  vi.useRealTimers();
  const contest = terms && openContest({ game: match, ...terms }).address;
  const game = await mount(MatchGame, { contest });
  const opacities = () =>
    new Set([...game.find('.ga-board').children].map((layer) => getComputedStyle(layer).opacity));
  await userEvent.click(await game.button('Play'));
  await until(() => game.phase() === 'playing');
  await userEvent.click(await game.button('Pause'));
  await expect.poll(opacities).toEqual(new Set([opacity]));
  game.ref.current.resume();
  await expect.poll(opacities).toEqual(new Set(['1']));
});

test.each([
  [true, false],
  [false, true],
])(
  'with dailySeed %s, whether Memory offers a link to its cards: %s',
  async (dailySeed, isOffered) => {
    vi.useRealTimers();
    const { address } = openContest({ game: memory, options: { columns: 2, rows: 1 }, dailySeed });
    const game = await mount(MemoryGame, { contest: address, challenge: true });
    await userEvent.click(await game.button('Play'));
    await until(() => game.phase() === 'playing');
    tapAll(game.ref.current, game.frame().state.cards);
    await until(() => game.text().includes('Rank 1 of 1') && downloaded('RaceNotes'));
    await expect.poll(() => game.text().includes('Challenge a friend')).toBe(isOffered);
  },
);

test('in step mode, Match still plays a move out', async () => {
  const game = await play(MatchGame, { seed: 1, preset: 'relaxed', controls: { stepMode: true } });
  tapAll(game.ref.current, hinted(game.frame().state));
  await wait(5000);
  expect(game.frame().state).toMatchObject({ phase: 'rest', moves: 1 });
});

test('a screen reader hears the score and the board that an undo brings back', async () => {
  const game = await play(Game, { game: { ...merge, undo: true }, art: mergeArt, seed: 1 });
  const spoken = () => game.find('[role=status]').textContent;
  const { press, undo } = game.ref.current;
  for (const way of ['left', 'down', 'right']) press(way);
  const before = spoken().replace(/^Score \d+\. /, '');
  const [score] = game.frame().status.scores;
  press('up');
  undo();
  expect(spoken()).toBe(`Score ${score}. ${before}`);
});

test('under a theme of text, a small phone still shows the moves that are left', async () => {
  const props = { theme: consoleTheme, seed: 3, pilots: [mergePilot()], style: { width: 288 } };
  const game = await play(MergeGame, props);
  game.step(45);
  await wait(50);
  expect(game.frame().status.scores[0]).toBeGreaterThan(999);
  expectInside(game.find('[data-figure=movesLeft]'), game.find('.ga-figures'));
});
