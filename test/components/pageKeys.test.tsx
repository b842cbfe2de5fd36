import { PlaneGame, SnakeGame } from 'grid-arcade';
import { beforeEach, expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { doomed, headingOf } from './setup/games.js';
import { addToPage, mount, observed, play, until } from './setup/mount.js';
import { freezeTime, wait } from './setup/time.js';

const { keyboard } = userEvent;
const pageWide = { controls: { scope: 'page' } };
beforeEach(() => freezeTime());

// Before any game listens, since a game keeps its keys from all who come later.
const pressed = [];
addEventListener('keydown', (event) => pressed.push(event), true);

/** Types, and gives the keys that the game kept from the page. */
async function taken(keys) {
  pressed.length = 0;
  await keyboard(keys);
  return pressed.filter((event) => event.defaultPrevented).map(({ key }) => key);
}

test.each([
  ['focus', '<input>'],
  ['page', '<input>'],
  ['page', '<textarea></textarea>'],
  ['page', '<div contenteditable style="white-space: pre"></div>'],
])('with scope %s, all typing arrives in %s', async (scope, html) => {
  const game = await mount(SnakeGame, { controls: { scope }, autoStart: true });
  const field = addToPage(html);
  field.focus();
  await keyboard('wasd p');
  game.step();
  expect(field.value ?? field.textContent).toBe('wasd p');
  expect([game.phase(), headingOf(game)]).toEqual(['playing', 'right']);
});

test.each(['open', 'closed'])('page-wide keys spare a field in a %s shadow root', async (mode) => {
  const game = await mount(SnakeGame, pageWide);
  const shadow = addToPage('<search-box></search-box>').attachShadow({ mode });
  shadow.innerHTML = '<input>';
  shadow.firstChild.focus();
  await keyboard('wasd p');
  expect([shadow.firstChild.value, game.phase()]).toEqual(['wasd p', 'ready']);
});

test('page-wide keys need no focus, and spare buttons and widgets', async () => {
  const game = await mount(SnakeGame, pageWide);
  addToPage('<button>Home</button>').focus();
  expect(await taken(' {Enter}')).toEqual([]);
  addToPage('<div role="slider" tabindex="0"></div>').focus();
  expect(await taken('{ArrowUp}')).toEqual([]);
  document.activeElement.blur();
  await keyboard('{ArrowUp}');
  game.step();
  expect([game.phase(), headingOf(game)]).toEqual(['playing', 'up']);
});

test('page-wide keys stop while the game is scrolled away', async () => {
  await mount(SnakeGame, pageWide);
  addToPage('<div style="height: 5000px"></div>');
  scrollTo(0, 2000);
  await observed();
  expect(await taken('w')).toEqual([]);
});

test("fields and widgets on a site's screen keep their keys", async () => {
  const over = (
    <>
      <input />
      <div role="checkbox" aria-checked tabIndex={0} />
    </>
  );
  const game = await play(SnakeGame, { ...doomed, screens: { over } });
  game.step(2);
  await wait(1000);
  game.find('input').focus();
  await keyboard('Wendy N');
  game.find('[role=checkbox]').focus();
  await keyboard(' ');
  expect([game.phase(), game.find('input')?.value]).toEqual(['over', 'Wendy N']);
});

test('Down and Space scroll the page only while the game has no focus', async () => {
  const game = await play(SnakeGame);
  addToPage('<div style="height: 5000px"></div>');
  expect(await taken('{ArrowDown} ')).toEqual(['ArrowDown', ' ']);
  expect(scrollY).toBe(0);
  game.root.blur();
  const ended = new Promise((resolve) => addEventListener('scrollend', resolve, { once: true }));
  expect(await taken('{ArrowDown} ')).toEqual([]);
  await ended;
  expect(scrollY).toBeGreaterThan(0);
});

test("shortcuts and keys that the game does not use stay the page's", async () => {
  await play(SnakeGame);
  expect(await taken('{Control>}d{/Control}{Alt>}s{/Alt}k/{Home}')).toEqual([]);
});

test('Tab leaves, which pauses', async () => {
  const game = await play(SnakeGame);
  const next = addToPage('<input>');
  await keyboard('{Tab}');
  expect(document.activeElement).toBe(await game.button('Pause'));
  await keyboard('{Tab}{Tab}');
  expect([document.activeElement, game.phase()]).toEqual([next, 'paused']);
});

test('Shift+Tab leaves too', async () => {
  const previous = addToPage('<input>');
  const game = await play(SnakeGame);
  await keyboard('{Shift>}{Tab}{/Shift}');
  expect([document.activeElement, game.phase()]).toEqual([previous, 'paused']);
});

test('of three games, only the one with focus takes keys', async () => {
  const small = { style: { width: 150 }, autoStart: true };
  const games = [
    await mount(SnakeGame, { ...small, ...pageWide }),
    await mount(SnakeGame, small),
    await mount(PlaneGame, { ...small, preset: 'console' }),
  ];
  games[1].ref.current.focus();
  await keyboard('{ArrowUp}');
  games.forEach((game) => game.step());
  expect([headingOf(games[0]), headingOf(games[1])]).toEqual(['right', 'up']);
  await keyboard('p');
  await until(() => games[1].root.dataset.phase === 'paused');
  expect(games.map((game) => game.phase())).toEqual(['playing', 'paused', 'playing']);
});
