import { toText } from 'grid-arcade/engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { games, PATIENT, show, storeOf } from './stories.js';

const code = () => document.querySelector('pre').textContent;
const jsx = () => /<\w+Game[^]*\/>/.exec(code())[0].replace(/\s+/g, ' ');
const frame = () => storeOf(games()[0]).getState().frame;
const row = (y: number) => toText(frame()).split('\n')[y];
const cell = (x: number, y: number) =>
  page.elementLocator(document.querySelector(`#cell-${x}-${y}`));
const pickBrush = (name: string) => page.getByRole('radio', { name }).click();

function choose(label: string, option: string) {
  const select = page.getByRole('combobox', { name: label });
  return select.selectOptions(select.getByRole('option', { name: option, exact: true }));
}

beforeEach(() => show('get-started-playground--playground'));

test('the code has only the props that differ from the defaults', async () => {
  expect(jsx()).toBe('<SnakeGame />');
  await choose('edges', 'wrap');
  await choose('Theme', 'neonTheme');
  expect(jsx()).toBe('<SnakeGame edges="wrap" theme={neonTheme} />');
  expect(code()).toContain("import { SnakeGame, neonTheme } from 'grid-arcade';");
  expect(frame().options.edges).toBe('wrap');
  await choose('edges', 'solid');
  await choose('Theme', 'default');
  expect(jsx()).toBe('<SnakeGame />');
});

test('a preset moves the defaults', async () => {
  await choose('Preset', 'zen');
  expect(jsx()).toBe('<SnakeGame preset="zen" />');
  await choose('edges', 'solid');
  expect(jsx()).toBe('<SnakeGame preset="zen" edges="solid" />');
});

test("another game drops the last one's rules and level", async () => {
  await choose('Level', 'rooms');
  await choose('edges', 'wrap');
  expect(jsx()).toBe('<SnakeGame edges="wrap" level={roomsLevel} />');
  await choose('Game', 'Plane');
  await choose('difficulty', 'hard');
  expect(jsx()).toBe('<PlaneGame difficulty="hard" />');
  expect(frame().game.id).toBe('plane');
});

test('a drag paints a wall without gaps, and the level plays at once', async () => {
  await choose('Level', 'paint your own');
  await userEvent.dragAndDrop(cell(14, 2), cell(14, 11));
  expect([2, 3, 7, 10, 11].map((y) => row(y)[14]).join('')).toBe('#####');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(() => frame().status.outcome, PATIENT).toBe('lost');
  expect(frame().state.snakes[0].head).toMatchObject({ x: 13, y: 7 });
});

test('the keyboard paints and clears', async () => {
  await choose('Level', 'paint your own');
  await pickBrush('Wall');
  await userEvent.tab();
  await userEvent.keyboard(
    ' {Shift>}{ArrowRight}{ArrowRight}{ArrowRight}{/Shift}{ArrowLeft}{Delete}',
  );
  expect(frame().options.level).toMatch(/^##\.#\.+\n/);
  expect(jsx()).toContain('level={` ##.#...');
});

test('portals come in pairs, and a new start replaces the old one', async () => {
  await choose('Level', 'paint your own');
  await pickBrush('Portal');
  await cell(1, 0).click();
  expect(frame().options.level).not.toContain('1');
  await cell(3, 0).click();
  await pickBrush('Start');
  await cell(9, 9).click();
  await cell(8, 0).click();
  expect(frame().options.level).toMatch(/^\.1\.1\.{4}@[.\n]+$/);
});

test('the button copies the code, or selects it where that is forbidden', async () => {
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValueOnce();
  await page.getByRole('button', { name: 'Copy JSX' }).click();
  expect(write).toHaveBeenCalledWith(code());
  write.mockRejectedValueOnce(new Error('denied'));
  await page.getByRole('button', { name: 'Copy JSX' }).click();
  await expect.poll(() => String(getSelection()).trim(), PATIENT).toBe(code().trim());
});
