import axe from 'axe-core';
import fc from 'fast-check';
import { consoleTheme, lcdTheme, neonTheme } from 'grid-arcade';
import { describe, expect, test } from 'vitest';
import { setHidden } from '../components/setup/tab.js';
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

const LIVE = {
  renderer: ['dom', 'canvas'],
  theme: [neonTheme, consoleTheme, lcdTheme],
  cellSize: [4, 17.5],
  speed: [0.1, 3],
  smooth: [true, false],
  sound: [true, false],
  paused: [true, false],
};

/** A new value for one of the settings that a story has a control for, if it has any. */
const changeOf = (argTypes) =>
  fc.constantFrom(
    {},
    ...Object.entries(LIVE).flatMap(([name, values]) =>
      argTypes[name] ? values.map((value) => ({ [name]: value })) : [],
    ),
  );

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
      await expect.poll(() => game.dataset.phase, PATIENT).toBe(phase);
      await expect.poll(violations, { ...PATIENT, timeout: 8000, message: phase }).toEqual([]);
    }
  });

  test('mashing keys, resizing, leaving the tab and changing props raise no error', async () => {
    const { host, update, argTypes } = await show(id);
    const changes = fc.sample(changeOf(argTypes), { seed: index, numRuns: 6 });
    const stroke = fc.tuple(fc.constantFrom('keydown', 'keyup'), fc.constantFrom(...KEYS));
    for (const game of games()) {
      const store = storeOf(game);
      game.focus();
      store.start?.();
      for (const [turn, [type, key]] of fc.sample(stroke, { seed: index, numRuns: 60 }).entries()) {
        game.dispatchEvent(new KeyboardEvent(type, { ...key, bubbles: true, cancelable: true }));
        if (store.getState().phase === 'playing') store.step?.();
        if (turn % 10 < 9) continue;
        host.style.width = `${[240, 700, 0, 361][((turn + 1) / 10 + index) % 4]}px`;
        if (turn === 29) [true, false].forEach(setHidden);
        update(changes[(turn - 9) / 10]);
        await nextFrame();
      }
      expect(game.querySelector('.ga-error')?.textContent).toBeUndefined();
      expect(game.dataset.phase).toBeOneOf(PHASES);
    }
  });
});
