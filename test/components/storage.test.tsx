import { act, cleanup, render, screen } from '@testing-library/react';
import { Game, SnakeGame } from 'grid-arcade';
import { defineGame, integer, toShareCode } from 'grid-arcade/engine';
import 'grid-arcade/styles.css';
import { createRef, StrictMode } from 'react';
import { afterEach, describe, expect, test, vi } from 'vitest';

/** Each `up` is a point, and `down` ends the game. */
const counter = defineGame({
  id: 'counter',
  actions: { up: 'queued', down: 'queued' },
  tiles: {},
  options: { columns: integer(20, 2, 50), rows: integer(9, 2, 50), tickMs: integer(6e4, 1, 6e4) },
  init: () => ({ score: 0, over: false }),
  step(state, { input }) {
    if (input.pressed.includes('up')) state.score++;
    state.over = input.pressed.includes('down');
  },
  status: ({ score, over }) => ({ scores: [score], outcome: over ? 'lost' : undefined }),
});

/** Lets the storage code arrive, and finish what it has begun. */
async function settle() {
  await vi.dynamicImportSettled();
  await act(() => new Promise((resolve) => setTimeout(resolve, 20)));
}

afterEach(async () => {
  cleanup();
  await settle();
  vi.restoreAllMocks();
  localStorage.clear();
});

async function mount(props = {}) {
  const ref = createRef();
  const element = (more) => (
    <Game game={counter} storageKey="site" {...props} {...more} ref={ref} />
  );
  const view = render(element(), { wrapper: StrictMode });
  await settle();
  await settle();
  const play = (...actions) =>
    act(() => {
      ref.current.start();
      for (const action of actions) {
        ref.current.press(action);
        ref.current.step();
      }
    });
  const then =
    (run) =>
    async (...given) => (run(...given), settle());
  return {
    ref,
    play,
    state: () => ref.current.getState(),
    best: () => view.container.querySelector('.ga-score').textContent.match(/Best (\d+)/)?.[1],
    finish: then((score) => {
      act(() => ref.current.restart());
      play(...Array(score).fill('up'), 'down');
    }),
    update: then((more) => view.rerender(element(more))),
    leave: then(view.unmount),
  };
}

const keyOf = (name) => Object.keys(localStorage).find((key) => key.endsWith(`:${name}`));
const stored = (name) => JSON.parse(localStorage.getItem(keyOf(name)));

/** Plays a game to its end, and leaves the page. */
async function visit(score, props) {
  const game = await mount(props);
  await game.finish(score);
  await game.leave();
}

describe('best scores', () => {
  test('without a storageKey, storage is not touched', async () => {
    const spies = ['getItem', 'setItem'].map((name) => vi.spyOn(Storage.prototype, name));
    await visit(3, { storageKey: undefined, autoSave: true });
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  });

  test('the best is kept in the documented format, and shown on the next visit', async () => {
    await visit(3);
    await visit(2);
    expect({ ...localStorage }).toEqual({ 'site:counter:17wdrqx:best': '{"version":1,"best":3}' });
    expect((await mount()).best()).toBe('3');
  });

  test('it is kept apart by key, game and rules, but not by seed or a later option', async () => {
    await visit(3, { columns: 30 });
    const later = { ...counter, options: { ...counter.options, bonus: integer(0, 0, 9) } };
    const others = [{ storageKey: 'x' }, { game: { ...counter, id: 'x' } }, { columns: 31 }];
    const bests = [];
    for (const props of [...others, { seed: 5 }, { game: later }]) {
      bests.push((await mount({ columns: 30, ...props })).best());
    }
    expect(bests).toEqual([undefined, undefined, undefined, '3', '3']);
  });

  test('a new storageKey does not inherit the best', async () => {
    const game = await mount();
    await game.finish(3);
    await game.update({ storageKey: 'other' });
    expect(game.best()).toBeUndefined();
    expect(localStorage).toHaveLength(1);
  });

  test("a pilot's score is not one", async () => {
    const pilot = ({ tick }) => ({ pressed: [tick < 3 ? 'up' : 'down'] });
    const game = await mount({ pilots: [pilot], autoSave: true });
    await game.finish(3);
    expect(game.state()).toMatchObject({ phase: 'over', frame: { status: { scores: [3] } } });
    expect(localStorage).toHaveLength(0);
  });

  test('two games that end together keep the higher score', async () => {
    const [first, second] = [await mount(), await mount()];
    first.play('up', 'up', 'up', 'down');
    second.play('up', 'down');
    await settle();
    expect(stored('best').best).toBe(3);
    expect(second.best()).toBe('3');
  });

  test("another tab's higher score is shown, and its lower one is put right", async () => {
    const game = await mount();
    await game.finish(3);
    const tab = document.body.appendChild(document.createElement('iframe'));
    const write = (best) =>
      tab.contentWindow.localStorage.setItem(keyOf('best'), JSON.stringify({ version: 1, best }));
    write(100);
    await expect.poll(game.best).toBe('100');
    write(5);
    await expect.poll(() => stored('best').best).toBe(100);
    tab.remove();
  });

  test("a site's own storage may answer late", async () => {
    const map = new Map();
    const late =
      (run) =>
      (...given) =>
        new Promise((resolve) => setTimeout(() => resolve(run(...given))));
    const storage = {
      getItem: late((key) => map.get(key)),
      setItem: late((key, value) => map.set(key, value)),
      removeItem: late((key) => map.delete(key)),
    };
    await visit(4, { storage });
    await expect.poll((await mount({ storage })).best).toBe('4');
    expect(localStorage).toHaveLength(0);
  });
});

describe('storage that fails', () => {
  const refuse = () => {
    throw new DOMException('No room.', 'QuotaExceededError');
  };

  test.each([
    ['blocked', () => vi.spyOn(window, 'localStorage', 'get').mockImplementation(refuse)],
    ['full', () => vi.spyOn(Storage.prototype, 'setItem').mockImplementation(refuse)],
  ])('%s storage is reported once, and the game goes on', async (_, spoil) => {
    spoil();
    const onError = vi.fn();
    const game = await mount({ onError });
    await game.finish(2);
    await game.finish(3);
    expect(game.best()).toBe('3');
    expect(screen.queryByRole('alert')).toBeNull();
    expect(onError.mock.calls).toEqual([
      [expect.objectContaining({ message: expect.stringMatching(/No room/) })],
    ]);
  });
});

describe('saved games', () => {
  async function leaveHalfway(props) {
    const game = await mount({ autoSave: true, ...props });
    game.play('up', 'up');
    const replay = game.ref.current.getReplay();
    await game.leave();
    return replay;
  }

  test('nothing is saved without autoSave', async () => {
    await leaveHalfway({ autoSave: false });
    expect(keyOf('save')).toBeUndefined();
  });

  test.each([
    ['a pause', (game) => game.ref.current.pause()],
    ['leaving the page', () => window.dispatchEvent(new Event('pagehide'))],
  ])('%s saves', async (_, interrupt) => {
    const game = await mount({ autoSave: true });
    game.play('up');
    await act(async () => interrupt(game));
    expect(stored('save').replay).toEqual(game.ref.current.getReplay());
  });

  test.each([{}, { autoStart: true }])(
    'with %j it comes back paused, and goes once it ends',
    async (props) => {
      const replay = await leaveHalfway();
      const game = await mount({ autoSave: true, ...props });
      expect(game.state().phase).toBe('paused');
      expect(game.ref.current.getReplay()).toEqual(replay);
      game.play('up', 'down');
      await game.leave();
      expect([keyOf('save'), stored('best').best]).toEqual([undefined, 3]);
    },
  );

  test('a restart drops the saved game', async () => {
    await leaveHalfway();
    const game = await mount({ autoSave: true });
    act(() => game.ref.current.restart());
    await game.leave();
    expect([keyOf('save'), stored('best').best]).toEqual([undefined, 2]);
  });

  test("yesterday's challenge does not come back today", async () => {
    await leaveHalfway({ seed: 'monday' });
    expect((await mount({ autoSave: true, seed: 'tuesday' })).state().phase).toBe('ready');
    expect((await mount({ autoSave: true, seed: 'monday' })).state().phase).toBe('paused');
  });

  test("a reload does not make a pilot's points a person's", async () => {
    const game = await mount({ autoSave: true, pilots: [() => ({ pressed: ['up'] })] });
    game.play('up', 'up');
    await game.update({ pilots: [] });
    await game.leave();
    const next = await mount({ autoSave: true });
    next.play('down');
    await settle();
    expect([next.state().frame.status.scores, next.best()]).toEqual([[2], undefined]);
  });

  test('resume continues a replay once, without storage', async () => {
    const replay = await leaveHalfway({ autoSave: false });
    const game = await mount({ storageKey: undefined, resume: toShareCode(replay) });
    expect(game.ref.current.getReplay()).toEqual(replay);
    game.play('up');
    await game.update({ storageKey: 'site' });
    expect(game.state().frame.status.scores).toEqual([3]);
  });

  test('a replay of other rules is explained in the box', async () => {
    const ref = createRef();
    const { rerender } = render(<SnakeGame edges="wrap" ref={ref} />);
    rerender(<SnakeGame resume={ref.current.getReplay()} onError={() => {}} />);
    expect((await screen.findByRole('alert')).textContent).toMatch(
      /edges must be "solid", but is "wrap"/,
    );
  });
});
