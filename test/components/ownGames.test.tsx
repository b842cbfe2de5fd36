import { cleanup, render, screen } from '@testing-library/react';
import { consoleTheme, Game, lcdTheme, neonTheme, outlineTheme } from 'grid-arcade';
import { defineGame, verifyReplay } from 'grid-arcade/engine';
import 'grid-arcade/styles.css';
import { createRef } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { blocks } from '../../src/stories/own-games/blocks.js';
import { blocksArt } from '../../src/stories/own-games/blocksArt.js';
import { lights } from '../../src/stories/own-games/lights.js';
import { lightsArt } from '../../src/stories/own-games/lightsArt.js';
import { bricks } from '../../src/stories/own-games/bricks.js';
import { bricksArt } from '../../src/stories/own-games/bricksArt.js';

afterEach(cleanup);

async function begin(props) {
  const ref = createRef();
  render(<Game cellSize={20} seed={1} {...props} ref={ref} />);
  await userEvent.click(await screen.findByRole('button', { name: 'Play' }));
  return () => ref.current.getState().frame;
}
const tiles = (name) => [...document.querySelectorAll(`[data-tile=${name}]`)];

test('keys move the paddle and serve, and a hit reaches the score bar', async () => {
  const frame = await begin({ game: bricks, art: bricksArt });
  await userEvent.keyboard('{ArrowLeft>}');
  await expect.poll(() => frame().state.paddle.x, { timeout: 10_000 }).toBe(200);
  await userEvent.keyboard('{/ArrowLeft} ');
  await screen.findAllByText(/^Score [1-9]/, {}, { timeout: 10_000 });
  expect(screen.getByText('Lives 3')).toBeTruthy();
});

test('a pointer that is held on the board serves and draws the paddle to it', async () => {
  const frame = await begin({ game: bricks, art: bricksArt, controls: { stepMode: true } });
  await userEvent.click(document.querySelector('.ga-view'), { position: { x: 280, y: 400 } });
  expect(frame().state.paddle.x).toBeCloseTo(1400, -2);
  expect(frame().state.balls).toHaveLength(1);
});

test('blocks is played to its end by keys, and its replay verifies', async () => {
  const onGameOver = vi.fn();
  const controls = { stepMode: true };
  const frame = await begin({ game: blocks, art: blocksArt, rows: 6, controls, onGameOver });
  await userEvent.keyboard('{ArrowUp}{ArrowLeft}');
  expect(frame().state.piece.turns).toBe(1);
  while (!frame().status.outcome) await userEvent.keyboard(' ');
  const [{ replay, scores }] = onGameOver.mock.lastCall;
  const verdict = verifyReplay(JSON.stringify(replay), {
    game: blocks,
    options: { rows: 6, seed: 1 },
  });
  expect(verdict).toMatchObject({ ok: true, outcome: 'lost', scores });
});

test('a pilot plays a game of your own', async () => {
  const onScore = vi.fn();
  const pilot = ({ state }) => ({ pressed: ['serve'], target: state.balls[0] });
  render(<Game game={bricks} pilots={[pilot]} autoStart speed={10} onScore={onScore} />);
  await expect.poll(() => onScore.mock.calls.length, { timeout: 10_000 }).toBeGreaterThan(2);
});

test('without art, each tile shows its glyph', async () => {
  render(<Game game={bricks} renderer="dom" cellSize={20} />);
  const glyphs = () => ['brick', 'prize', 'ball'].map((name) => tiles(name)[0]?.textContent);
  await expect.poll(glyphs).toEqual(['=', '?', 'o']);
});

test.each([consoleTheme, lcdTheme, neonTheme, outlineTheme])(
  'a theme in the style $style draws the whole wall',
  async (theme) => {
    render(<Game game={bricks} art={bricksArt} theme={theme} renderer="dom" cellSize={20} />);
    await expect.poll(() => [tiles('brick').length, tiles('prize').length]).toEqual([44, 10]);
  },
);

test.each([
  ['No floor here', { step: () => fail('No floor here') }],
  ['Cell (18, 2) is off the 18×22 board.', { step: (_, { grid }) => grid.set(18, 2, 'brick') }],
  ['bricks: status.scores[0] must be a finite number', { step: (state) => (state.score = NaN) }],
])("a fault ends in the game's own box: %s", async (message, changes) => {
  const onError = vi.fn();
  render(<p>The page</p>);
  await begin({ game: defineGame({ ...bricks, ...changes }), onError });
  expect((await screen.findByRole('alert')).textContent).toContain(message);
  expect(onError).toHaveBeenCalledOnce();
  expect(screen.getByText('The page')).toBeTruthy();
});

function fail(message) {
  throw new Error(message);
}

test('the lights puzzle says what it is and how to play, and shows lamps', async () => {
  render(<Game game={lights} art={lightsArt} renderer="dom" />);
  const root = await screen.findByRole('application', { name: 'Lights out' });
  expect(root.textContent).toContain('Put every lamp out.A move switches a cross of five.');
  await expect.poll(() => root.querySelector('[data-tile=lamp]')?.textContent).toBe('');
});
