import fc from 'fast-check';
import { createGameStore, createTimeline, resumeReplay, verifyReplay } from 'grid-arcade/engine';
import { describe, expect, test, vi } from 'vitest';
import { hit, logOf, playing, probe } from './probe.js';

const parts = { turns: true, taps: true, undo: true };
/** Asks for a tick 700 ms after each hop. */
const puzzle = probe(parts, (log) => ({ tickMs: log.at(-1) === 'hop' ? 700 : undefined }));
const duel = probe(parts, (log) => ({ scores: [0, 0], turn: log.length % 2 }));
const ducks = () => ({ pressed: ['duck'] });

describe('turns', () => {
  test('each press or tap is one move, at once, and letting go is none', () => {
    const store = playing(puzzle);
    hit(store, 'duck', 'duck', 'fire');
    store.tap({ x: 2, y: 3 });
    expect(logOf(store)).toEqual(['duck', 'duck', 'fire (fire)', '2,3']);
  });

  test('moves made before the start or in a pause are played in order when play begins', () => {
    const store = createGameStore(puzzle);
    store.tap({ x: 1, y: 1 });
    hit(store, 'fire', 'duck');
    expect(logOf(store)).toEqual([]);
    store.start();
    expect(logOf(store)).toEqual(['1,1', 'fire', 'duck']);
  });

  test('a press that the game ignores is no move', () => {
    const store = playing(probe({ ...parts, ignores: (_, action) => action === 'hop' }));
    hit(store, 'hop', 'duck');
    expect(logOf(store)).toEqual(['duck']);
  });

  test('a move that a listener makes is told after the one that it answers', () => {
    const store = playing(puzzle);
    const told = [];
    store.onTick(({ tick }) => tick === 1 && store.press('hop'));
    store.onTick(({ tick }) => told.push(tick));
    store.step();
    expect(told).toEqual([1, 2]);
  });

  test('a tick is due only when a rule asks for one, or a pilot has the move', () => {
    const store = playing(puzzle);
    expect([store.dueIn(), store.dueIn([ducks])]).toEqual([Infinity, 100]);
    hit(store, 'hop');
    expect(store.dueIn()).toBe(700);
    store.pause();
    expect(store.dueIn([ducks])).toBe(Infinity);
  });

  test('a pilot answers a person, and then waits', () => {
    const [store, pilots] = [playing(duel), [undefined, ducks]];
    expect(store.dueIn(pilots)).toBe(Infinity);
    hit(store, 'hop');
    expect(store.dueIn(pilots)).toBe(100);
    store.step(pilots);
    expect(store.dueIn(pilots)).toBe(Infinity);
    expect(logOf(store)).toEqual(['hop|', '|duck']);
  });
});

describe('undo', () => {
  test('takes back a move with the ticks that it asked for, and tells of no tick', () => {
    const store = playing(puzzle);
    hit(store, 'duck', 'hop');
    store.step();
    const onTick = vi.fn();
    store.onTick(onTick);
    expect([store.undo(), logOf(store), store.canUndo()]).toEqual([true, ['duck'], true]);
    expect([store.undo(), logOf(store), store.canUndo()]).toEqual([true, [], false]);
    expect([store.undo(), store.getState().phase]).toEqual([false, 'playing']);
    expect(onTick).not.toHaveBeenCalled();
  });

  test('does nothing in a game that does not allow it', () => {
    const store = playing(probe({ turns: true }));
    hit(store, 'hop');
    expect([store.canUndo(), store.undo(), logOf(store)]).toEqual([false, false, ['hop']]);
  });

  test('passes over moves that changed nothing', () => {
    const step = ({ log }, { input }) => void log.push(...input.pressed);
    const store = playing(probe({ ...parts, step }));
    hit(store, 'hop', 'duck');
    store.tap({ x: 0, y: 0 });
    store.undo();
    expect(logOf(store)).toEqual(['hop']);
  });

  test('takes back the move that ended the game', () => {
    const store = playing(probe(parts, (log) => ({ outcome: log.length ? 'lost' : undefined })));
    hit(store, 'hop');
    expect(store.getState().phase).toBe('over');
    store.undo();
    expect(store.getState().phase).toBe('playing');
  });

  test("takes back a pilot's answer together with the person's move", () => {
    const store = playing(duel);
    for (let round = 0; round < 2; round++) {
      hit(store, 'hop');
      store.step([undefined, ducks]);
    }
    store.undo();
    expect(logOf(store)).toEqual(['hop|', '|duck']);
  });

  test('plays few ticks again, however long the game, also once it is resumed', () => {
    const step = vi.fn((state) => void state.moves++);
    const game = probe({
      ...parts,
      init: () => ({ moves: 0 }),
      step,
      status: () => ({ scores: [0] }),
    });
    const [store, resumed] = [playing(game), playing(game)];
    hit(store, ...Array(5000).fill('hop'));
    resumeReplay(resumed, store.getReplay());
    step.mockClear();
    store.undo();
    resumed.undo();
    expect([store, resumed].map((each) => each.getState().frame.state.moves)).toEqual([4999, 4999]);
    expect(step.mock.calls.length).toBeLessThan(200);
  });

  test('leaves a true replay after any moves, holds, undos and reloads', () => {
    const verbs = {
      hop: (store) => hit(store, 'hop'),
      many: (store) => hit(store, ...Array(31).fill('duck')),
      hold: (store) => store.press('left'),
      letGo: (store) => store.release('left'),
      tap: (store) => store.tap({ x: 1, y: 2 }),
      step: (store) => store.step(),
      undo: (store) => store.undo(),
      undoMany: (store) => Array.from({ length: 9 }, store.undo),
      reload(store) {
        resumeReplay(store, store.getReplay());
        store.start();
        store.resume();
      },
    };
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...Object.keys(verbs)), { maxLength: 40, size: 'max' }),
        (script) => {
          const store = playing(puzzle);
          for (const verb of script) verbs[verb](store);
          const replay = store.getReplay();
          expect(createTimeline(replay, { game: puzzle }).frameAt(Infinity).state.log).toEqual(
            logOf(store),
          );
          expect(verifyReplay(replay, { game: puzzle, options: { seed: 1 } }).scores).toEqual([
            logOf(store).length,
          ]);
        },
      ),
      { seed: 1, numRuns: 40 },
    );
  });
});
