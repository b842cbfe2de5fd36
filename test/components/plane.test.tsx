import { cleanup, render, screen, waitFor } from '@testing-library/react';
import { neonTheme, PlaneGame } from 'grid-arcade';
import { planePilot } from 'grid-arcade/engine';
import 'grid-arcade/styles.css';
import { createRef } from 'react';
import { afterEach, expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';

afterEach(cleanup);

const SLOW = { timeout: 20_000 };
const LOGO = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle cx="4" cy="4" r="4"/></svg>',
)}`;

function show(props = {}) {
  const ref = createRef();
  const game = (more) => <PlaneGame ref={ref} seed={1} renderer="dom" {...props} {...more} />;
  const { container, rerender } = render(game());
  return {
    ref,
    root: container.querySelector('[data-game="plane"]'),
    frame: () => ref.current.getState().frame,
    tiles: (tile) => [...container.querySelectorAll(`[data-tile="${tile}"]`)],
    change: (more) => rerender(game(more)),
  };
}

it.each(['canvas', 'dom'])(
  'flies, fires and scores by keyboard on the %s board',
  async (renderer) => {
    const { frame } = show({ renderer, lives: 0 });
    const { x } = frame().state.plane;
    await userEvent.click(screen.getByRole('button', { name: 'Play' }));
    await userEvent.keyboard('{ArrowLeft}{Space>}');
    await waitFor(() => expect(frame().status.scores[0]).toBeGreaterThan(0), SLOW);
    await userEvent.keyboard('{/Space}');
    expect(frame().state.plane.x).toBeLessThan(x);
    await screen.findByText(/^Score [1-9]/, { selector: 'b' });
  },
);

it('flies above a finger, and fires as it goes', async () => {
  const { root, tiles } = show({ autoStart: true, lives: 0 });
  await waitFor(() => expect(tiles('plane')).toHaveLength(1));
  const { left, top, width, height } = root.querySelector('.ga-board').getBoundingClientRect();
  const [clientX, clientY] = [left + width / 4, top + 0.9 * height];
  const finger = {
    clientX,
    clientY,
    pointerType: 'touch',
    pointerId: 1,
    isPrimary: true,
    buttons: 1,
  };
  for (const type of ['pointerdown', 'pointermove']) {
    root
      .querySelector('.ga-view')
      .dispatchEvent(new PointerEvent(type, { ...finger, bubbles: true }));
  }
  await waitFor(() => {
    const plane = tiles('plane')[0].getBoundingClientRect();
    expect(Math.abs(plane.left + plane.width / 2 - clientX)).toBeLessThan(3);
    expect(clientY - plane.bottom).toBeGreaterThan(plane.height / 2);
    expect(tiles('bullet')).not.toEqual([]);
  }, SLOW);
});

it('draws the classic presets as text, with only a score', async () => {
  const { ref, root, tiles } = show({ preset: 'laser' });
  const text = (tile) =>
    tiles(tile)
      .map((node) => node.textContent)
      .join('');
  await waitFor(() => expect(text('plane') + text('enemy')).toBe('*@'));
  expect(root.textContent).not.toMatch(/Wave|Lives|×/);
  ref.current.press('fire');
  ref.current.step();
  await waitFor(() => expect(text('beam')).toBe('||||||||||'));
});

it("shows a boss's health as a bar, and the wave and accuracy at the end", async () => {
  const waves = [{ squads: [{ kind: 'carrier' }] }];
  const { root } = show({ waves, goal: 1, autoStart: true, speed: 20, pilots: [planePilot()] });
  expect(screen.getByRole('progressbar', { name: /^Boss \d+%$/ }).max).toBe(100);
  expect(root.textContent).not.toContain('Accuracy');
  await waitFor(() => expect(root.textContent).toMatch(/Wave 1.*Accuracy \d+%/), SLOW);
});

it("draws a wave's image, and keeps its URL out of the replay", async () => {
  const waves = () => [{ image: LOGO, squads: [{ count: 3 }] }];
  const { ref, tiles, change } = show({ waves: waves(), theme: neonTheme });
  const sources = () => tiles('slot1').map((node) => node.querySelector('img')?.src);
  await waitFor(() => expect(sources()).toEqual([LOGO, LOGO, LOGO]));
  ref.current.step();
  change({ waves: waves() });
  expect(ref.current.getState().frame.tick).toBe(1);
  expect(JSON.stringify(ref.current.getReplay())).not.toContain('data:');
});

it('keeps an enemy visible when its image is broken', async () => {
  const { tiles } = show({ waves: [{ image: 'data:image/png,broken', squads: [{}] }] });
  await waitFor(() => expect(tiles('slot1')[0].querySelector('path')).not.toBeNull());
});

it('names the path of bad wave data in its own box', async () => {
  const onError = vi.fn();
  show({ waves: [{ squads: [{ count: 99 }] }], onError });
  expect((await screen.findByRole('alert')).textContent).toContain('waves[0].squads[0].count');
  expect(onError).toHaveBeenCalled();
});
