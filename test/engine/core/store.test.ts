import { createGameStore, snake, type Direction } from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';

/** The headings on the ticks after some keys, all typed before the first, by a snake heading right. */
function headingsAfter(keys: Direction[], ticks: number) {
  const store = createGameStore(snake, { seed: 1 });
  for (const key of keys) store.press(key);
  return Array.from({ length: ticks }, () => {
    store.step();
    expect(store.getState().phase).not.toBe('over');
    return store.getState().frame.state.snakes[0]!.heading;
  });
}

describe('queued actions', () => {
  test('two turns within one tick happen on consecutive ticks', () => {
    expect(headingsAfter(['up', 'left'], 3)).toEqual(['up', 'left', 'left']);
  });

  test('repeats are dropped, and at most three wait', () => {
    const keys: Direction[] = ['up', 'up', 'left', 'up', 'right'];
    expect(headingsAfter(keys, 4)).toEqual(['up', 'left', 'up', 'up']);
  });

  test('a turn that would do nothing does not delay the next', () => {
    expect(headingsAfter(['right', 'left', 'down'], 1)).toEqual(['down']);
  });

  test('each player has a queue', () => {
    const store = createGameStore(snake, { players: 2 });
    store.press('down');
    store.press('up', 1);
    store.step();
    expect(store.getState().frame.state.snakes.map(({ heading }) => heading)).toEqual([
      'down',
      'up',
    ]);
    expect(() => store.press('up', 2)).toThrow('A player must be one of 0, 1, but is 2');
    expect(() => store.press('fire' as never)).toThrow('but is "fire"');
  });
});

describe('the store', () => {
  test('moves between phases only where a verb applies', () => {
    const store = createGameStore(snake);
    const verbs = [
      'pause',
      'resume',
      'step',
      'start',
      'pause',
      'start',
      'step',
      'resume',
      'reset',
      'restart',
    ] as const;
    const phases = verbs.map((verb) => (store[verb](), store.getState().phase));
    expect(phases.join(' ')).toBe(
      'ready ready ready playing paused paused paused playing ready playing',
    );
  });

  test('is over when the game is, and then stays as it is', () => {
    const store = createGameStore(snake);
    for (let tick = 0; tick < 10; tick++) store.step();
    const over = store.getState();
    for (const verb of [store.step, store.start, store.pause, store.resume]) verb();
    expect(over.phase).toBe('over');
    expect(store.getState()).toBe(over);
  });

  test('a restart forgets waiting turns, repeats a given seed and else draws another', () => {
    const [seeded, unseeded] = [createGameStore(snake, { seed: 7 }), createGameStore(snake)];
    const drawn = unseeded.getState().frame.seed;
    seeded.press('up');
    seeded.restart();
    seeded.step();
    unseeded.restart();
    expect(seeded.getState().frame).toMatchObject({
      seed: 7,
      state: { snakes: [{ heading: 'right' }] },
    });
    expect(unseeded.getState().frame.seed).not.toBe(drawn);
  });

  test('a pilot plays in place of a person', () => {
    const store = createGameStore(snake, { players: 2 });
    store.press('down', 1);
    store.step([undefined, () => ({ pressed: ['up'] })]);
    expect(store.getState().frame.state.snakes[1]!.heading).toBe('up');
    expect(store.getState().piloted).toEqual([false, true]);
  });
});
