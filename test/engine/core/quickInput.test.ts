import fc from 'fast-check';
import {
  advance,
  createGameStore,
  createTimeline,
  snake,
  start,
  toShareCode,
  verifyReplay,
} from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';
import { hit, logOf, playing, probe, ticks } from './probe.js';

describe('presses', () => {
  test('one shorter than a tick is not lost', () => {
    const store = playing(probe());
    hit(store, 'fire');
    expect(ticks(store, 2)).toEqual(['fire', '']);
  });

  test('held actions come together, and last while they are down', () => {
    const store = playing(probe());
    store.press('fire');
    store.press('left');
    expect(ticks(store, 1)).toEqual(['left+fire (left,fire)']);
    store.release('fire');
    expect(ticks(store, 1)).toEqual(['(left)']);
  });

  test('each of a flick counts, and what follows it keeps its place', () => {
    const store = playing(probe());
    hit(store, 'left', 'left', 'left', 'fire');
    expect(ticks(store, 4)).toEqual(['left', 'left', 'left+fire', '']);
  });

  test('queued actions all count, one a tick, and delay no held one', () => {
    const store = playing(probe());
    hit(store, 'hop', 'hop', 'duck', 'hop', 'duck', 'fire');
    expect(ticks(store, 6)).toEqual(['fire+hop', 'hop', 'duck', 'hop', 'duck', '']);
  });

  test("a long swipe does not delay a snake's next turn", () => {
    const store = createGameStore(snake, { seed: 1 });
    hit(store, ...Array(9).fill('up'), 'left');
    store.step();
    store.step();
    expect(store.getState().frame.state.snakes[0]!.heading).toBe('left');
  });
});

describe('taps', () => {
  const tappable = probe({ taps: true, secondTap: true, tapOn: 'drag' });

  test('1,000 arrive once each and in order, however they fall between ticks', () => {
    const tap = fc.tuple(fc.nat(7), fc.nat(7), fc.constantFrom(0, 0, 1, 2));
    const [script] = fc.sample(fc.array(tap, { minLength: 1000, maxLength: 1000 }), {
      seed: 1,
      numRuns: 1,
    });
    const store = playing(tappable);
    for (const [x, y, pause] of script) {
      store.tap({ x, y });
      ticks(store, pause);
    }
    ticks(store, 400);
    expect(logOf(store).filter(Boolean)).toEqual(script.map(([x, y]) => `${x},${y}`));
  });

  test('a tap keeps its cell when the caller reuses the object', () => {
    const store = playing(tappable);
    const cell = { x: 0, y: 0 };
    for (; cell.x < 2; cell.x++) store.tap(cell);
    expect(ticks(store, 2)).toEqual(['0,0', '1,0']);
  });

  test('a drag also taps the cells that it skipped, and none twice', () => {
    const store = playing(tappable);
    store.tap({ x: 0, y: 0 });
    store.tap({ x: 0, y: 0, kind: 'drag' });
    store.tap({ x: 3, y: 1, kind: 'drag' });
    expect(ticks(store, 5)).toEqual(['0,0', '1,0,drag', '2,1,drag', '3,1,drag', '']);
  });

  test('a replay holds every kind beside 15 actions and a target', () => {
    const names = [...'abcdefghijklmno'];
    const game = probe({
      ...tappable,
      actions: Object.fromEntries(names.map((name) => [name, 'held'])),
    });
    const store = playing(game);
    store.step();
    expect(store.getReplay().version).toBe(1);
    for (const name of names) store.press(name);
    store.aim({ x: -5, y: 120 });
    for (const [x, kind] of [undefined, 'drag', 'second'].entries()) store.tap({ x, y: 7, kind });
    ticks(store, 4);
    expect(store.getReplay().version).toBe(2);
    const timeline = createTimeline(toShareCode(store.getReplay()), { game });
    expect(timeline.frameAt(5).state.log).toEqual(logOf(store));
  });

  test.each([
    [probe(), { x: 0, y: 0 }, 'probe takes no taps'],
    [tappable, { x: 8, y: 0 }, 'A tap must be on a cell of the 8×8 board, but is at (8, 0).'],
    [tappable, { x: 1.5, y: '2' }, 'but is at (1.5, "2")'],
    [tappable, null, 'A tap must be an object, but is null.'],
    [probe({ taps: true }), { x: 0, y: 0, kind: 'second' }, "A tap's kind must be left out"],
  ])('an impossible one is refused: %#', (game, tap, message) => {
    expect(() => playing(game).tap(tap)).toThrow(message);
    expect(() => advance(start(game), { tap })).toThrow(message);
  });

  test.each([
    [2, [1, 512, 8, 0], 'on a cell of the 8×8 board'],
    [2, [1, 512, 3], "a tap's column or row"],
    [2, [1, 2048, 0, 0], 'from 0 to 2047'],
    [1, [1, 512, 0, 0], 'from 0 to 511'],
  ])('a replay with an impossible one is refused: %#', (version, changes, reason) => {
    const replay = { ...playing(tappable).getReplay(), version, ticks: 1, inputs: [changes] };
    expect(verifyReplay(replay, { game: tappable, options: { seed: 1 } }).reason).toContain(reason);
  });
});
