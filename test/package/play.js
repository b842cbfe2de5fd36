// Plays the games of ./app in real time. No move depends on when its key arrives.
import { snake, snakeView, start } from 'grid-arcade/engine';
import { expect, vi } from 'vitest';

/** Waits for a value that is not false, for as long as a busy machine may need. */
export const until = (read) => vi.waitUntil(read, { timeout: 60_000, interval: 50 });

export const look = (page) => page.evaluate(() => window.look());

/** The first seed that puts the snake's food straight above its head. */
function findSeed() {
  for (let seed = 1; ; seed++) {
    const { head, foods } = snakeView(start(snake, { seed }));
    if (foods[0].x === head.x && foods[0].y < head.y) return seed;
  }
}

export const seed = findSeed();

/** Whether a game's board shows anything: elements, or pixels on a canvas. It runs in the page. */
export function isPainted(game) {
  const board = document.querySelector(`[data-game=${game}] .ga-board`);
  const hasPixels = (canvas) =>
    canvas.width &&
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  return (
    !!board &&
    (!!board.querySelector('[data-tile]') || [...board.querySelectorAll('canvas')].some(hasPixels))
  );
}

/** Opens a page with one game, waits for its board, and gives it the keyboard. */
export async function openGame(page, url, props) {
  await page.goto(`${url}?props=${encodeURIComponent(JSON.stringify(props))}`);
  await until(() => page.evaluate(isPainted, props.game));
  await page.evaluate(() => window.game.focus());
}

/** Eats the food above, and runs into the top edge. */
async function playSnake(page) {
  await page.keyboard.press('ArrowUp');
  await until(async () => (await look(page)).phase === 'over');
}

/** Sweeps from side to side with the trigger held, until something is hit. */
async function playPlane(page) {
  await page.keyboard.press('Enter');
  await page.keyboard.down(' ');
  for (let sweep = 0; sweep < 40 && !(await look(page)).scores[0]; sweep++) {
    const key = sweep % 2 ? 'ArrowRight' : 'ArrowLeft';
    const end = (await look(page)).tick + 30;
    await page.keyboard.down(key);
    await until(() => look(page).then(({ tick, phase }) => tick > end || phase === 'over'));
    await page.keyboard.up(key);
  }
  await page.keyboard.up(' ');
}

/** Draws down, and then to the left. */
async function playDoodle(page) {
  const inkedRows = async () => (await look(page)).board.match(/^.*o.*$/gm)?.length;
  await page.keyboard.press('ArrowDown');
  await until(async () => (await inkedRows()) > 3);
  await page.keyboard.press('ArrowLeft');
  await until(async () => (await look(page)).board.includes('@ooo'));
}

const players = { snake: playSnake, plane: playPlane, doodle: playDoodle };

/** Plays the open game by keyboard, to a score if it has one. Gives its last state and its replay. */
export async function play(page, game) {
  await players[game](page);
  const { faults, ...end } = await page.evaluate(() => {
    window.game.pause();
    const replay = JSON.stringify(window.game.getReplay());
    return { ...window.look(), replay, faults: window.faults };
  });
  expect(faults).toEqual([]);
  if (game !== 'doodle') {
    expect(end.scores[0]).toBeGreaterThan(0);
    const bar = () => page.evaluate(() => document.querySelector('.ga-score b').textContent);
    await until(async () => (await bar()) === `Score ${end.scores[0]}`);
  }
  return end;
}
