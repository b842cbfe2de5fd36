// Plays the samples with a real keyboard, mouse and finger, and verifies their replays here in Node.
import { flyer, flyerPilot, memory, merge, verifyReplay } from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';
import { useScreen } from './screen.js';

const screen = useScreen();
const ARROWS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

const frame = () =>
  screen.run(() => {
    const { tick, state, status, options } = window.ref.current.getState().frame;
    return { tick, state, status, options };
  });

async function begin(sample, props) {
  await screen.show({ game: 'Game', sample, screens: {}, ...props });
  await screen.page.getByRole('button', { name: 'Play', exact: true }).click();
}

async function expectVerified(game, options) {
  const { scores, outcome } = (await frame()).status;
  const replay = await screen.run(() => JSON.stringify(window.ref.current.getReplay()));
  expect(scores[0]).toBeGreaterThan(0);
  expect(verifyReplay(replay, { game, options: { ...options, seed: 5 } })).toMatchObject({
    scores,
    outcome,
  });
}

/** The middle of a cell, in the window. */
async function placeOf(x, y) {
  const { columns, rows } = (await frame()).options;
  const box = await screen.page.locator('.ga-board').boundingBox();
  return {
    x: box.x + (box.width * (x + 0.5)) / columns,
    y: box.y + (box.height * (y + 0.5)) / rows,
  };
}

/** A device that lands on the first of some places, passes the others and lifts. */
function pointer(stroke) {
  const tap = async (x, y) => stroke([await placeOf(x, y)]);
  return {
    tap,
    button: () => tap(5, 5),
    async direction(name) {
      const [[dx, dy], { x, y }] = [ARROWS[name], await placeOf(1.5, 1.5)];
      await stroke([0, 30, 60, 90, 120].map((far) => ({ x: x + dx * far, y: y + dy * far })));
    },
  };
}

const key = (name) => screen.page.keyboard.press(name);

const devices = {
  keyboard: {
    button: () => key('Space'),
    direction: (name) => key(`Arrow${name[0].toUpperCase()}${name.slice(1)}`),
    async tap(x, y) {
      const steps = { ArrowLeft: 4, ArrowUp: 4, ArrowRight: x, ArrowDown: y, Space: 1 };
      for (const [name, count] of Object.entries(steps)) {
        for (let n = 0; n < count; n++) await key(name);
      }
    },
  },
  mouse: pointer(async ([first, ...rest]) => {
    const { mouse } = screen.page;
    await mouse.move(first.x, first.y);
    await mouse.down();
    for (const { x, y } of rest) await mouse.move(x, y);
    await mouse.up();
  }),
  touch: pointer(async ([first, ...rest]) => {
    const session = await screen.page.context().newCDPSession(screen.page);
    const send = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', first);
    for (const place of rest) await send('touchMove', place);
    await send('touchEnd');
    await session.detach();
  }),
};

describe.each(Object.entries(devices))('by %s', (_, device) => {
  test('every pair of the memory game is found', async () => {
    await begin('memory', { preset: 'relaxed' });
    const { cards } = (await frame()).state;
    for (const { x, y } of cards.sort((a, b) => a.kind - b.kind)) await device.tap(x, y);
    await screen.page.locator('[data-phase=over]').waitFor();
    expect((await frame()).status).toMatchObject({ scores: [3800], outcome: 'won' });
    await expectVerified(memory, { preset: 'relaxed' });
  });

  test('the merge puzzle makes at most one move a gesture', async () => {
    await begin('merge');
    for (const name of Array(3).fill(Object.keys(ARROWS)).flat()) {
      const before = await frame();
      await device.direction(name);
      expect((await frame()).tick - before.tick).toBeLessThanOrEqual(1);
    }
    await expectVerified(merge);
  });

  // In step mode, so that a slow machine cannot make a flap late.
  test('the flyer collects an item', async () => {
    await begin('flyer', { controls: { stepMode: true }, cellSize: 30 });
    for (
      let now = await frame();
      !now.status.scores[0] && !now.status.outcome;
      now = await frame()
    ) {
      if (!flyerPilot()(now).pressed) await screen.play([undefined]);
      else {
        await device.button();
        expect((await frame()).state.fall).toBe(-12.6);
      }
    }
    await expectVerified(flyer);
  });
});
