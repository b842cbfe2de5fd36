import fc from 'fast-check';
import { DoodleGame, PlaneGame, SnakeGame } from 'grid-arcade';
import { doodle, plane, snake, verifyReplay } from 'grid-arcade/engine';
import { StrictMode } from 'react';
import { expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { changeOf, LIVE, pick } from './setup/changes.js';
import { addToPage, observed, play, settle, until } from './setup/mount.js';
import { setHidden } from './setup/tab.js';
import { freezeTime, wait } from './setup/time.js';

const KEYS = [...'wasd pynxc', ...['Up', 'Down', 'Left', 'Right'].map((way) => `{Arrow${way}}`)];

/** What the visitor may do next, each as a name and a value. */
function deeds(rules) {
  const deed = (weight, name, value) => ({ weight, arbitrary: fc.tuple(fc.constant(name), value) });
  return fc.oneof(
    deed(
      3,
      'type',
      fc.array(pick([...KEYS, '{Enter}', '{Escape}']), { minLength: 2, maxLength: 5 }),
    ),
    deed(6, 'wait', fc.integer({ min: 1, max: 1200 })),
    deed(6, 'changeLive', changeOf(LIVE)),
    deed(1, 'changeRules', changeOf(rules)),
    deed(1, 'resize', fc.integer({ min: 0, max: 800 })),
    deed(1, 'leave', pick(['tab', 'focus'])),
    deed(2, 'click', fc.nat(9)),
    deed(2, 'call', pick(['start', 'pause', 'resume', 'restart', 'reset', 'step'])),
  );
}

test.each([
  ['snake', SnakeGame, snake, { preset: ['console', 'duel', 'arcade'], tickMs: [16], goal: [1] }],
  ['plane', PlaneGame, plane, { preset: ['console', 'laser'], tickMs: [50], goal: [1] }],
  ['doodle', DoodleGame, doodle, { columns: [9], rows: [70], tickMs: [16] }],
])('the %s outlasts an impatient visitor', async (_, Component, rules, variants) => {
  freezeTime();
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  const container = addToPage('<div style="width: 400px"></div>');
  const props = { style: {}, seed: 1, onError: vi.fn() };
  const game = await play(Component, props, { container, wrapper: StrictMode });
  const visitor = {
    type: (keys) => (game.ref.current.focus(), userEvent.keyboard(keys.join(''))),
    wait,
    changeLive(change) {
      const frame = game.frame();
      game.update(change);
      if (!change.autoStart) expect(game.frame()).toBe(frame);
    },
    changeRules: game.update,
    resize: (width) => ((container.style.width = `${width}px`), observed()),
    leave: (what) => (what === 'tab' ? (setHidden(true), setHidden(false)) : game.root.blur()),
    click(index) {
      const buttons = container.querySelectorAll('button');
      buttons[index % buttons.length]?.click();
    },
    call: (verb) => game.ref.current[verb](),
  };

  for (const [name, value] of fc.sample(deeds(variants), { seed: 10, numRuns: 200 })) {
    await visitor[name](value);
    await settle(0);
    expect(props.onError.mock.calls).toEqual([]);
    await until(() => game.root.dataset.phase === game.phase());
    const { seed, options, status, tick } = game.frame();
    if (name !== 'wait') continue;
    const given = { game: rules, options: { ...options, seed } };
    const verdict = verifyReplay(game.ref.current.getReplay(), given);
    expect(verdict).toMatchObject({ ok: true, scores: status.scores, ticks: tick });
  }

  // Whatever came before, it still plays at its normal pace, and leaves nothing behind.
  await visitor.resize(400);
  game.update(Object.fromEntries(Object.keys(LIVE).map((name) => [name, undefined])));
  game.ref.current.restart();
  await settle();
  await wait(game.frame().status.tickMs * 6);
  expect([5, 6]).toContain(game.tick());
  game.unmount();
  // A saved picture's address is released a little later.
  vi.runOnlyPendingTimers();
  expect(vi.getTimerCount()).toBe(0);
});
