import axe from 'axe-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { games, PATIENT, show, stories, storeOf } from './stories.js';

const PHASES = ['ready', 'playing', 'paused', 'over'];

const KEYS = [
  ...['Up', 'Down', 'Left', 'Right'].map((way) => ({ code: `Arrow${way}`, key: `Arrow${way}` })),
  ...[...'wasdijklxcpyn'].map((key) => ({ code: `Key${key.toUpperCase()}`, key })),
  ...['Enter', 'Escape', 'Delete', 'Home', 'End'].map((key) => ({ code: key, key })),
  { code: 'Space', key: ' ' },
];

// axe gives up on the contrast of text near a pseudo-element. This paints the same without any.
document.head.appendChild(document.createElement('style')).textContent = `
  .ga-cabinet::before, .ga-button::after { content: none !important; }
  .ga-score { background: var(--_paper) !important; }`;

const nextFrame = () => new Promise(requestAnimationFrame);

/** Puts a game in a phase and keeps it there. Some games never end, so the ending is imposed. */
function hold(store, phase: string) {
  const { frame } = store.getState();
  const outcome = phase === 'over' ? (frame.options.goal ? 'won' : 'lost') : undefined;
  const status = { ...frame.status, outcome, tickMs: 60_000 };
  store.setState({ phase, frame: { ...frame, status } });
}

async function violations() {
  await nextFrame();
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  // A story is a piece of a page, so it has no landmarks to be in.
  const rules = { region: { enabled: false } };
  const result = await axe.run('.page', { rules, resultTypes: ['violations'] });
  return result.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

const showsError = ({ tags }) => tags.includes('shows-error');
const playable = stories.filter((story) => !showsError(story));

test.each(stories.filter(showsError).map(({ id }) => id))('%s: axe finds nothing', async (id) => {
  await show(id);
  expect(await violations()).toEqual([]);
});

describe.each(playable.map(({ id }, index) => [id, index] as const))('%s', (id, index) => {
  test('axe finds nothing in any phase', async () => {
    await show(id);
    const [game] = games();
    for (const [turn, phase] of PHASES.entries()) {
      // Each phase is seen in light and in dark, by turns from one story to the next.
      document.documentElement.dataset.scheme = (index + turn) % 2 ? 'dark' : 'light';
      for (const each of games()) hold(storeOf(each), phase);
      // A replay is only ever playing or paused.
      const shown = game.querySelector('.ga-transport') && phase !== 'playing' ? 'paused' : phase;
      await expect.poll(() => game.dataset.phase, PATIENT).toBe(shown);
      await expect.poll(violations, { ...PATIENT, timeout: 8000, message: phase }).toEqual([]);
    }
  });

  test('mashing keys raises no error', async () => {
    await show(id);
    const stroke = fc.tuple(fc.constantFrom('keydown', 'keyup'), fc.constantFrom(...KEYS));
    for (const game of games()) {
      const store = storeOf(game);
      game.focus();
      store.start?.();
      for (const [turn, [type, key]] of fc.sample(stroke, { seed: index, numRuns: 60 }).entries()) {
        game.dispatchEvent(new KeyboardEvent(type, { ...key, bubbles: true, cancelable: true }));
        if (store.getState().phase === 'playing') store.step?.();
        if (turn % 20 === 19) await nextFrame();
      }
      expect(game.querySelector('.ga-error')?.textContent).toBeUndefined();
      expect(game.dataset.phase).toBeOneOf(PHASES);
    }
  });
});
