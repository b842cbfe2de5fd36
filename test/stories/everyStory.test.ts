import axe from 'axe-core';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { changeOf, LIVE } from '../components/setup/changes.js';
import { setHidden } from '../components/setup/tab.js';
import { games, PATIENT, sessionOf, show, stories, storeOf } from './stories.js';

// The gallery has a dozen games to go through.
vi.setConfig({ testTimeout: 180_000 });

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

const WIDTHS = [240, 700, 0, 361];

/** A change to one of the live props that a story has a control for, if it has any. */
function changeFor(argTypes, { actions }) {
  const canRemap = ({ keys = {} }) => Object.keys(keys).every((action) => action in actions);
  const live = { ...LIVE, controls: LIVE.controls.filter(canRemap) };
  const own = Object.entries(live).filter(([name]) => argTypes[name]);
  return own.length ? changeOf(Object.fromEntries(own)) : fc.constant({});
}

/** Puts a game in a phase and keeps it there. Some games never end, so the ending is imposed. */
function hold(store, phase: string) {
  // A session lets its store go on by itself only from the end, as after an undo.
  if (phase === 'playing') hold(store, 'over');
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

const hasNoGame = ({ tags }) => tags.includes('shows-error') || tags.includes('no-game');
const playable = stories.filter((story) => !hasNoGame(story));

test.each(stories.filter(hasNoGame).map(({ id }) => id))('%s: axe finds nothing', async (id) => {
  await show(id);
  expect(await violations()).toEqual([]);
});

/** The first story under each title is checked in every phase, and the others in one, by turns. */
function phasesOf(index: number) {
  const isFirst = playable[index - 1]?.id.split('--')[0] !== playable[index].id.split('--')[0];
  return isFirst ? PHASES : [PHASES[index % PHASES.length]];
}

describe.each(playable.map(({ id }, index) => [id, index] as const))('%s', (id, index) => {
  test(`axe finds nothing: ${phasesOf(index).join(', ')}`, async () => {
    await show(id);
    const [game] = games();
    for (const [turn, phase] of phasesOf(index).entries()) {
      // Each phase is seen in light and in dark, by turns.
      const round = Math.floor(index / PHASES.length);
      document.documentElement.dataset.scheme = (round + turn) % 2 ? 'dark' : 'light';
      for (const each of games()) hold(storeOf(each), phase);
      await expect.poll(() => game.dataset.phase, PATIENT).toBe(phase);
      await expect.poll(violations, { ...PATIENT, timeout: 8000, message: phase }).toEqual([]);
    }
  });

  test('mashing keys, resizing, leaving the tab and changing props raise no error', async () => {
    const { host, update, argTypes } = await show(id);
    const stroke = fc.tuple(fc.constantFrom('keydown', 'keyup'), fc.constantFrom(...KEYS));
    const change = changeFor(argTypes, storeOf(games()[0]).getState().frame.game);
    const round = fc.tuple(fc.array(stroke, { minLength: 10, maxLength: 10 }), change);
    const rounds = fc.sample(round, { seed: index, numRuns: 6 });
    for (const game of games()) {
      const store = storeOf(game);
      game.focus();
      sessionOf(game).verbs?.start?.();
      for (const [turn, [strokes, change]] of rounds.entries()) {
        for (const [type, key] of strokes) {
          game.dispatchEvent(new KeyboardEvent(type, { ...key, bubbles: true, cancelable: true }));
          if (store.getState().phase === 'playing') store.step?.();
        }
        host.style.width = `${WIDTHS[(turn + index) % WIDTHS.length]}px`;
        if (turn === 2) [true, false].forEach(setHidden);
        update(change);
        await nextFrame();
      }
      expect(game.querySelector('.ga-error')?.textContent).toBeUndefined();
      expect(game.dataset.phase).toBeOneOf(PHASES);
    }
  });
});
