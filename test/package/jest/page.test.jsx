/* global afterEach, expect, test */
// A site's own test of its page. It runs under Jest, as CommonJS, and under Vitest.
import { act, fireEvent, render, screen } from '@testing-library/react';
import { DoodleGame, neonTheme, PlaneGame, SnakeGame } from 'grid-arcade';
import { snake, toShareCode, verifyReplay } from 'grid-arcade/engine';
import 'grid-arcade/styles.css';
import { createRef, useState } from 'react';

const PATIENCE_MS = 120_000;
/** Lets time pass as the docs show. */
const pass = (ms) => act(() => new Promise((done) => setTimeout(done, ms)));

async function until(isDone) {
  while (!isDone()) await pass(20);
}

function Page({ onGameOver }) {
  const [score, setScore] = useState(0);
  const props = { level: 'oo@*..\n......', seed: 1, storageKey: 'home', autoSave: true };
  return (
    <>
      <h1>{score} apples</h1>
      <SnakeGame {...props} sound onScore={([first]) => setScore(first)} onGameOver={onGameOver} />
    </>
  );
}

afterEach(() => localStorage.clear());

test(
  'a snake is played to its end while time passes',
  async () => {
    let result;
    render(<Page onGameOver={(given) => (result = given)} />);
    await pass(100);
    fireEvent.click(screen.getByRole('button', { name: 'Play' }));
    fireEvent.keyDown(screen.getByRole('application'), { key: 'ArrowRight', code: 'ArrowRight' });
    await until(() => screen.queryByRole('button', { name: 'Play again' }));
    await pass(1500);
    expect(screen.getByRole('heading').textContent).toBe(`${result.scores[0]} apples`);
    const options = { level: 'oo@*..\n......', seed: 1 };
    expect(verifyReplay(await toShareCode(result.replay), { game: snake, options }).ok).toBe(true);
  },
  PATIENCE_MS,
);

test.each([
  ['plane', PlaneGame, {}],
  ['doodle', DoodleGame, {}],
  ['themed snake', SnakeGame, { theme: neonTheme, peaceful: true }],
  ['snake of elements', SnakeGame, { renderer: 'dom', peaceful: true }],
])(
  'a %s runs, and a verb inside act shows at once',
  async (_, Game, props) => {
    const game = createRef();
    render(<Game {...props} ref={game} autoStart />);
    act(() => game.current.press('down'));
    await until(() => game.current.getState().frame.tick > 3);
    act(() => game.current.pause());
    expect(screen.getByRole('application').dataset.phase).toBe('paused');
  },
  PATIENCE_MS,
);

test(
  'an element runs',
  async () => {
    await import('grid-arcade/elements');
    document.body.innerHTML = '<arcade-snake auto-start peaceful></arcade-snake>';
    const game = document.body.firstChild;
    await until(() => game.getState().frame.tick > 3);
    expect(game.shadowRoot.querySelector('[data-phase=playing]')).not.toBeNull();
    game.remove();
  },
  PATIENCE_MS,
);
