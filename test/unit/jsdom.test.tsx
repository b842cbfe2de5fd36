import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { DoodleGame, PlaneGame, SnakeGame } from 'grid-arcade';
import { createRef } from 'react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';

// A site's own tests have no canvas, layout, observers, media queries, audio or gamepads.
const patiently = { timeout: 30_000 };

beforeEach(() => {
  vi.spyOn(console, 'error');
  vi.spyOn(console, 'warn');
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  const logged = [...console.error.mock.calls, ...console.warn.mock.calls];
  vi.restoreAllMocks();
  expect(logged).toEqual([]);
});

describe.each(['canvas', 'dom'])('on the %s board', (renderer) => {
  test.each([
    ['Snake', SnakeGame],
    ['Plane', PlaneGame],
    ['Doodle', DoodleGame],
  ])('%s renders, starts, runs and pauses', async (name, Component) => {
    const ref = createRef();
    const given = { renderer, ref, sound: true, controls: { pad: true } };
    render(<Component {...given} />);
    const root = screen.getByRole('application', { name });
    await screen.findByRole('button', { name: 'Mute' }, patiently);
    await userEvent.click(screen.getByRole('button', { name: 'Play' }));
    await userEvent.keyboard('{ArrowUp}');
    await waitFor(() => expect(ref.current.getState().frame.tick).toBeGreaterThan(0), patiently);
    await userEvent.keyboard('p');
    expect([root.dataset.phase, screen.queryByRole('alert')]).toEqual(['paused', null]);
  });
});

test.each([
  ['Snake', SnakeGame],
  ['Plane', PlaneGame],
  ['Doodle', DoodleGame],
])('rendering %s and clicking Play need no act of their own', async (name, Component) => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  vi.useFakeTimers();
  render(<Component storageKey={name} autoSave challenge sound />);
  fireEvent.click(screen.getByRole('button', { name: 'Play' }));
  await vi.dynamicImportSettled();
  expect(screen.getByRole('application').dataset.phase).toBe('playing');
});

test('keys and the ref play a game to its end', async () => {
  const ref = createRef();
  const onGameOver = vi.fn();
  const controls = { stepMode: true };
  render(<SnakeGame level={'oo@.\n..*.'} seed={1} {...{ ref, controls, onGameOver }} />);
  await userEvent.tab();
  await userEvent.keyboard('{ArrowDown}');
  expect(screen.getByText('Score 1', { selector: 'b' })).toBeTruthy();
  act(ref.current.step);
  await screen.findByRole('button', { name: 'Play again' }, patiently);
  expect(onGameOver.mock.calls).toMatchObject([[{ outcome: 'lost', scores: [1] }]]);
});

test('a bad option shows in an alert', () => {
  const onError = vi.fn();
  render(<SnakeGame rows={-1} onError={onError} />);
  expect(screen.getByRole('alert').textContent).toBe(onError.mock.lastCall[0].message);
});
