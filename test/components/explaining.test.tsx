import { Game, PlaneGame, SnakeGame } from 'grid-arcade';
import { snake } from 'grid-arcade/engine';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, test } from 'vitest';
import * as translations from '../../src/looks/translations/index.js';
import { emulateTouch } from './setup/devTools.js';
import { idle } from './setup/games.js';
import { addToPage, mount, play, settle } from './setup/mount.js';
import { box, cellBox, expectInside, overlap } from './setup/screenSize.js';
import { freezeTime, wait } from './setup/time.js';

beforeEach(() => freezeTime());

/** What a phone of 320 pixels leaves a game. */
const style = { width: 288 };

/** A level of 20 × 20 with these lines, the first of them in row `from`. */
const levelOf = (from, ...lines) =>
  Array.from({ length: 20 }, (_, y) => (lines[y - from] ?? '').padEnd(20, '.')).join('\n');

const textsOf = (game, selector) =>
  [...game.root.querySelectorAll(selector)].map(({ textContent }) => textContent);

/** Plays to the end, with a press before each of the first ticks, and lets the card settle. */
async function finish(props, presses = [], Component = SnakeGame) {
  const game = await play(Component, { seed: 1, style, ...props });
  for (let tick = 0; game.phase() !== 'over'; tick++) {
    if (presses[tick]) game.ref.current.press(presses[tick]);
    game.step();
  }
  await settle();
  await wait(1000);
  for (const animation of game.find('.ga-screen').getAnimations({ subtree: true })) {
    animation.finish();
  }
  return game;
}

const isCovered = (game, cell) => overlap(cellBox(game, cell), box(game.find('.ga-card')));

function expectToFit(game) {
  const card = game.find('.ga-card');
  expectInside(card, game.find('.ga-view'));
  for (const part of card.querySelectorAll('.ga-title, .ga-rule, .ga-cause, button')) {
    expectInside(part, card);
  }
}

describe('the ready card', () => {
  test.each([
    [{}, []],
    [{ goal: 5 }, ['Reach 5 to win.']],
    [{ timeLimit: 1 }, ['You have 1 second.']],
    [{ timeLimit: 30, poisons: 1 }, ['You have 30 seconds.', 'Poison shrinks you.']],
    [{ poisons: 1, shrink: 0 }, []],
    [{ level: levelOf(10, 'oo@.x.1.1') }, ['Poison shrinks you.', 'Portals are shortcuts.']],
    [{ preset: 'zen' }, ['Crashes do no harm.', 'The edges are open.']],
    [{ reversible: true }, ['You can turn back.']],
    [
      { preset: 'arcade' },
      ['Portals are shortcuts.', 'Grab the bonus fast.', 'New walls appear.', 'You get faster.'],
    ],
  ])('has a line and a picture for each rule in force (%#)', async (rules, lines) => {
    const game = await mount(SnakeGame, rules);
    expect(textsOf(game, '.ga-rule')).toEqual(lines);
    expect(game.root.querySelectorAll('.ga-rule > .ga-sign:not(:empty)').length).toBe(lines.length);
  });

  test("shows a site's tile for a rule, and drops a rule whose label is empty", async () => {
    const own = { theme: { tiles: { poison: '🌶️' } }, labels: { portalRule: '' } };
    const game = await mount(SnakeGame, { poisons: 1, portals: 1, ...own });
    expect(textsOf(game, '.ga-rule')).toEqual(['🌶️Poison shrinks you.']);
  });

  test('names no key for a gun that fires by itself, unless the words are a site’s', async () => {
    const game = await mount(PlaneGame, { trigger: 'auto' });
    expect(textsOf(game, '.ga-line')).toEqual([
      'Fly with the arrow keys or WASD. The gun fires by itself.',
      'Tap to play. Drag to fly. The gun fires by itself.',
    ]);
    game.update({ labels: { ...translations.de, instructions: 'Flieg!' } });
    expect(textsOf(game, '.ga-line')).toEqual(['Flieg!', expect.stringContaining('von selbst')]);
  });

  test('speaks of the pad where there is one', async () => {
    const game = await mount(SnakeGame, { controls: { pad: 'touch' } });
    expect(textsOf(game, '.ga-line')).toEqual([
      'Steer with the arrow keys or WASD.',
      'Swipe to steer. Or use the buttons.',
    ]);
    (await game.button('Play')).click();
    await settle();
    expect(textsOf(game, '.ga-hint .ga-for-touch')).toEqual(['Press a direction to start']);
  });

  test('stays where a server has put it, and still hides no apple', async () => {
    const container = addToPage(`<div>${renderToString(<SnakeGame style={style} />)}</div>`);
    const { y, height } = box(container.querySelector('.ga-card'));
    container.remove();
    for (let visit = 0; visit < 8; visit++) {
      const game = await mount(SnakeGame, { style });
      expect(box(game.find('.ga-card'))).toMatchObject({ y, height });
      expect(isCovered(game, game.frame().state.foods[0])).toBe(false);
      game.unmount();
    }
  });

  test.each([288, 358])('with six rules, leaves the snake in view at %i pixels', async (width) => {
    await emulateTouch();
    const rules = { preset: 'arcade', goal: 10, timeLimit: 60 };
    const game = await mount(SnakeGame, { ...rules, seed: 1, style: { width } });
    expect(textsOf(game, '.ga-rule')).toHaveLength(6);
    expect(isCovered(game, game.frame().state.snakes[0].head)).toBe(false);
  });

  test.each([1, 2, 3, 4, 5, 6])('hides neither snake nor apple with seed %i', async (seed) => {
    const game = await mount(SnakeGame, { seed, style });
    const { foods, snakes } = game.frame().state;
    expect([foods[0], snakes[0].head].map((cell) => isCovered(game, cell))).toEqual([false, false]);
  });
});

test('a peaceful field has no hedge', async () => {
  const fenceOf = async (props) => (await mount(SnakeGame, props)).find('.ga-fence svg').innerHTML;
  expect(await fenceOf({})).toContain('round');
  expect(await fenceOf({ peaceful: true })).not.toContain('round');
});

describe('the end card', () => {
  const duel = (...lines) => ({ players: 2, level: levelOf(9, ...lines) });
  const crash = duel('oo@**#', '', '', '..........*..@oo');

  test.each([
    ['You hit a wall', {}],
    ['You hit a wall', { level: levelOf(9, '......oo@.#') }],
    ['You bit yourself', { length: 6 }, ['up', 'left', 'down']],
    ['You ate poison', { level: levelOf(2, '......o@x') }],
    ['You ate poison', { level: levelOf(17, '......o@x') }],
    ['Player 1 crashed', crash],
    ['Player 2 ate poison', duel('oo@', '', '', '.........x@o')],
    ['The other snake crashed', { ...crash, pilots: [idle, null] }],
    [
      'You hit the other snake',
      { ...duel('oo@.@', ...Array(5).fill('....o')), pilots: [null, idle] },
    ],
  ])('says "%s", and leaves that in view (%#)', async (cause, props, presses) => {
    const game = await finish(props, presses);
    expect(textsOf(game, '.ga-cause')).toEqual([cause]);
    expect(game.find('.ga-spoken').textContent).toContain(cause);
    const { player } = game.frame().events.find(({ type }) => type === 'die');
    expect(isCovered(game, game.frame().state.snakes[player].head)).toBe(false);
  });

  test('crowns the winner of a duel, who may have fewer points', async () => {
    const game = await finish(crash);
    expect(textsOf(game, '.ga-title, [data-outcome=won]')).toEqual(['Player 2 wins!', 'P2: 1']);
    expect(textsOf(game, '[data-outcome=lost]')).toEqual(['P1: 2']);
    expect(game.root.querySelectorAll('[data-outcome=won] > .ga-sign').length).toBe(2);
  });

  test('says that the shooter has no lives left', async () => {
    const game = await finish({ lives: 1 }, [], PlaneGame);
    expect(textsOf(game, '.ga-cause')).toEqual(['No lives left']);
  });

  test('does not repeat a clock that has run out', async () => {
    const game = await finish({ timeLimit: 1 });
    expect(textsOf(game, '.ga-title, .ga-note')).toEqual(['Time’s up!', 'Length 3']);
  });
});

test('a game of your own gives its rules and its cause as data', async () => {
  const art = {
    labels: { width: '{columns} wide', ouch: 'Ouch' },
    rules: ({ options: { columns } }) => [false, { label: 'width', values: { columns } }],
    cause: () => 'ouch',
  };
  expect(textsOf(await mount(Game, { game: snake, art }), '.ga-rule')).toEqual(['20 wide']);
  expect(textsOf(await finish({ game: snake, art }, [], Game), '.ga-cause')).toEqual(['Ouch']);
});

test.each(Object.entries(translations))(
  'in %s, both cards fit a small phone',
  async (_, labels) => {
    await emulateTouch();
    const every = { preset: 'arcade', goal: 10, timeLimit: 60, poisons: 1, reversible: true };
    const ready = await mount(SnakeGame, {
      ...every,
      edges: 'wrap',
      peaceful: true,
      labels,
      style,
    });
    expect(textsOf(ready, '.ga-rule')).toHaveLength(10);
    expectToFit(ready);
    ready.unmount();
    const level = levelOf(9, 'oo@', '', '', '.........x@o');
    expectToFit(await finish({ players: 2, level, pilots: [null, idle], labels }));
  },
);
