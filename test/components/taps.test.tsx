import { fireEvent } from '@testing-library/react';
import { DoodleGame, flyerArt, Game, matchArt, memoryArt, mergeArt } from 'grid-arcade';
import {
  decimal,
  defineGame,
  flyer,
  flyerPilot,
  integer,
  match,
  memory,
  merge,
  toText,
  verifyReplay,
} from 'grid-arcade/engine';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import {
  cellOf,
  emulateTouch,
  mouseStroke,
  pointOf,
  putDown,
  swipe,
  tap,
} from './setup/devTools.js';
import { addToPage, mount, play, until } from './setup/mount.js';
import { freezeTime, wait } from './setup/time.js';

const { keyboard } = userEvent;

beforeEach(() => freezeTime());
beforeEach(emulateTouch);

/** A game of 5×5 cells that notes each input. */
const notebook = (more) =>
  defineGame({
    id: 'notebook',
    taps: true,
    actions: {},
    tiles: { dot: 'o' },
    options: { columns: integer(5, 5, 5), rows: integer(5, 5, 5), tickMs: decimal(100, 4, 100) },
    init: () => ({ notes: '' }),
    step(state, { input: { tap, pressed } }) {
      for (const action of pressed) state.notes += ` ${action}`;
      if (tap) state.notes += ` ${tap.x},${tap.y}${tap.kind ? `:${tap.kind}` : ''}`;
    },
    status: () => ({ scores: [0] }),
    ...more,
  });
const notesOf = (game) => game.frame().state.notes.trim();
const playNotebook = (more) => play(Game, { game: notebook({ turns: true, ...more }) });
const ARROWS = { up: 'queued', right: 'queued', down: 'queued', left: 'queued' };

test.each([
  ['Tap the board.', {}],
  ['Tap the board.', { taps: false, actions: { jump: 'queued' } }],
  ['Tap to play. Swipe the board.', { taps: false, actions: ARROWS }],
  ['Tap to play. Swipe or tap.', { actions: ARROWS }],
  ['Tap to play. Swipe or tap.', { taps: false, actions: { ...ARROWS, jump: 'queued' } }],
  ['Tap to play. Drag with a finger.', { tapOn: 'drag' }],
])('the ready screen names only the gestures that work: %s (%#)', async (words, more) => {
  const game = await mount(Game, { game: notebook(more) });
  expect(game.find('.ga-lines').innerText).toBe(words);
});

test('1,000 taps of 5 to 50 ms all arrive, in order, with their cells', async () => {
  const game = await play(Game, { game: notebook() });
  const cells = Array.from({ length: 1000 }, (_, n) => ({ x: n % 5, y: (n * n + (n >> 3)) % 5 }));
  for (const [n, cell] of cells.entries()) {
    // Made here, since so many real touches would take minutes.
    const { x, y } = cellOf(game, cell);
    const finger = { clientX: x, clientY: y, pointerId: n, pointerType: 'touch' };
    fireEvent.pointerDown(document.elementFromPoint(x, y), finger);
    vi.advanceTimersByTime(5 + (n % 46));
    fireEvent.pointerUp(document.elementFromPoint(x, y), finger);
    vi.advanceTimersByTime(40 + ((n * 37) % 90));
  }
  await wait(1000);
  expect(notesOf(game)).toBe(cells.map(({ x, y }) => `${x},${y}`).join(' '));
});

describe('fingers and the mouse', () => {
  test.each([
    ['lift', '', ''],
    ['land', '1,1', '1,1'],
    ['drag', '1,1', '1,1 1,2:drag 1,3:drag 1,4:drag'],
  ])('with tapOn "%s", a finger lands and runs off the board', async (tapOn, landed, lifted) => {
    const game = await playNotebook({ tapOn });
    const finger = await putDown(cellOf(game, { x: 1, y: 1 }));
    expect(notesOf(game)).toBe(landed);
    await finger.move(0, 300, 1);
    await finger.lift();
    expect(notesOf(game)).toBe(lifted);
  });

  test('a long press and a right click are second taps, and nothing else', async () => {
    const game = await playNotebook({ secondTap: true });
    const finger = await putDown(cellOf(game, { x: 1, y: 2 }));
    await wait(500);
    await finger.lift();
    const menus = [];
    game.root.oncontextmenu = (event) => menus.push(event);
    await mouseStroke(cellOf(game, { x: 3, y: 4 }), undefined, 'right');
    await mouseStroke(cellOf(game, { x: 0, y: 0 }));
    expect([notesOf(game), menus]).toEqual(['1,2:second 3,4:second 0,0', []]);
  });

  test('a page scrolls over a puzzle that is only tapped, and that taps nothing', async () => {
    const game = await playNotebook();
    addToPage('<div style="height: 5000px"></div>');
    await tap(game.find('.ga-figures'));
    await swipe(cellOf(game, { x: 2, y: 4 }), 0, -50);
    await until(() => scrollY > 0);
    expect(notesOf(game)).toBe('');
  });

  test('with turns a long, bent swipe is one move, and a stray tap presses no button', async () => {
    const game = await playNotebook({ taps: false, actions: { ...ARROWS, undo: 'queued' } });
    const finger = await putDown(cellOf(game, { x: 0, y: 0 }));
    await finger.move(150, 0, 7);
    await finger.move(0, 60);
    await finger.lift();
    await tap(game.find('.ga-board'));
    expect([notesOf(game), game.tick()]).toEqual(['right', 1]);
  });
});

describe('the cursor', () => {
  test('stays on the board, taps with Space or Enter, and gives way to a finger', async () => {
    const game = await playNotebook({ secondTap: true, actions: { hint: 'queued' } });
    await keyboard('{ArrowUp}{ArrowRight>7/}{ArrowDown} ax{Enter}c');
    expect(notesOf(game)).toBe('4,1 3,1:second 3,1 hint');
    const { x, y } = cellOf(game, { x: 3, y: 1 });
    const mark = pointOf(game.find('.ga-cursor'));
    expect(Math.hypot(mark.x - x, mark.y - y)).toBeLessThan(1);
    await tap(game.find('.ga-board'));
    expect(game.find('.ga-cursor')).toBeNull();
  });

  test('moves with Shift in a game that needs the directions itself', async () => {
    const game = await playNotebook({ actions: ARROWS });
    await keyboard('{ArrowDown}{Shift>}{ArrowDown}{/Shift}{Enter}');
    expect(notesOf(game)).toBe('down 0,1');
  });

  test('speaks its cell, and again once that has been tapped', async () => {
    const game = await play(Game, { game: memory, art: memoryArt, seed: 1 });
    const spoken = () => game.find('[role=status]').textContent;
    await keyboard('{ArrowRight}');
    expect(spoken()).toBe('Face down, row 1, column 2');
    await keyboard(' ');
    const { kind } = game.frame().state.cards[1];
    expect(spoken()).toBe(`Picture ${kind + 1}, row 1, column 2`);
    // By now the clock runs, and a tap waits for its tick.
    await keyboard('{ArrowRight} ');
    await wait(50);
    expect(spoken()).toMatch(/^Picture \d, row 1, column 3$/);
  });
});

test.each(['Control', 'Meta'])('%s and Z, or the button, takes a move back', async (modifier) => {
  const game = await play(Game, { game: { ...merge, undo: true }, seed: 1 });
  await keyboard('{ArrowLeft}{ArrowDown}{ArrowRight}{ArrowUp}');
  const moves = game.tick();
  await keyboard(`{${modifier}>}z{/${modifier}}`);
  expect(game.tick()).toBe(moves - 1);
  await tap(await game.button('Undo'));
  expect(game.tick()).toBe(moves - 2);
});

test('the doodle is drawn on by hand from its ready screen, undone by key, and steered on', async () => {
  const game = await mount(DoodleGame, { columns: 7, rows: 3, cellSize: 40 });
  const rows = () => toText(game.frame()).split('\n');
  await mouseStroke(cellOf(game, { x: 0, y: 2 }), cellOf(game, { x: 3, y: 2 }));
  game.step();
  await swipe(cellOf(game, { x: 5, y: 0 }), 0, 80, 1);
  expect(rows()).toEqual(['.....o.', '.....o.', 'oooo.@.']);
  await keyboard('{Control>}z{/Control}{ArrowUp}');
  expect(rows()).toEqual(['.......', '...@...', 'oooo...']);
});

test('a finger from beside the doodle draws if it comes onto the board, and else steers', async () => {
  const game = await play(DoodleGame, { columns: 7, rows: 3, cellSize: 40 });
  const rows = () => toText(game.frame()).split('\n');
  await swipe(cellOf(game, { x: 0, y: 3 }), 0, -80, 8);
  game.step(3);
  expect(rows()).toEqual(['.......', '@......', 'o......']);
  await swipe(cellOf(game, { x: 0, y: 3 }), 60, 0);
  game.step(2);
  expect(rows()[1]).toBe('ooo@...');
});

test("in a pause, the doodle's tools work by key and by pad, and the pen stays put", async () => {
  const game = await play(DoodleGame, { controls: { pad: true }, style: {} });
  const { x } = game.frame().state;
  await keyboard('pc');
  await tap(game.find('.ga-pad [data-action=color]'));
  expect([game.phase(), game.frame().state]).toMatchObject(['paused', { ink: 'ink3', x }]);
});

describe.each(['keyboard', 'mouse', 'touch'])('by %s', (device) => {
  const STEPS = { Left: [-60, 0], Down: [0, 60], Right: [60, 0], Up: [0, -60] };
  const tapAt = (point) => (device === 'mouse' ? mouseStroke(point) : swipe(point, 0, 0, 0));

  /** Starts a sample from its ready screen. */
  async function begin(definition, art) {
    const game = await mount(Game, { game: definition, art, seed: 3 });
    if (device === 'keyboard') {
      game.ref.current.focus();
      await keyboard('{Enter}');
    } else await tapAt(pointOf(await game.button('Play')));
    await until(() => game.root.dataset.phase === 'playing');
    return game;
  }

  const scoreOf = (game) => game.frame().status.scores[0];

  function expectVerifiedScore(game) {
    const replay = JSON.stringify(game.ref.current.getReplay());
    const verdict = verifyReplay(replay, { game: game.frame().game, options: { seed: 3 } });
    expect(scoreOf(game)).toBeGreaterThan(0);
    expect(verdict).toMatchObject({ ok: true, scores: [scoreOf(game)] });
  }

  /** Taps some cells in turn. The keyboard's cursor walks to each from the top left. */
  async function choose(game, cells) {
    let at = { x: 0, y: 0 };
    const walk = (by, back, forth) => `{Arrow${by < 0 ? back : forth}}`.repeat(Math.abs(by));
    for (const cell of cells) {
      const keys = `${walk(cell.x - at.x, 'Left', 'Right')}${walk(cell.y - at.y, 'Up', 'Down')} `;
      await (device === 'keyboard' ? keyboard(keys) : tapAt(cellOf(game, cell)));
      await wait(50);
      at = cell;
    }
  }

  test('memory is won', async () => {
    const game = await begin(memory, memoryArt);
    await choose(
      game,
      game.frame().state.cards.toSorted((a, b) => a.kind - b.kind),
    );
    await wait(400);
    expect([game.phase(), game.frame().status.outcome]).toEqual(['over', 'won']);
    expectVerifiedScore(game);
  });

  const hintOf = (game) => {
    const { hint, pieces } = game.frame().state;
    return hint.map((id) => pieces.find((piece) => piece.id === id));
  };

  test('two taps make a match', async () => {
    const game = await begin(match, matchArt);
    await choose(game, hintOf(game));
    await wait(200);
    expectVerifiedScore(game);
  });

  test.skipIf(device === 'keyboard')('so does a swipe', async () => {
    const game = await begin(match, matchArt);
    const [from, to] = hintOf(game).map((cell) => cellOf(game, cell));
    await (device === 'mouse' ? mouseStroke(from, to) : swipe(from, to.x - from.x, to.y - from.y));
    await wait(300);
    expectVerifiedScore(game);
  });

  test('merge is played to a score', async () => {
    const game = await begin(merge, mergeArt);
    const from = pointOf(game.find('.ga-board'));
    for (const [way, [dx, dy]] of [...Object.entries(STEPS), ...Object.entries(STEPS)]) {
      if (device === 'keyboard') await keyboard(`{Arrow${way}}`);
      else if (device === 'touch') await swipe(from, dx, dy);
      else await mouseStroke(from, { x: from.x + dx, y: from.y + dy });
    }
    expect(game.tick()).toBeLessThanOrEqual(8);
    expectVerifiedScore(game);
  });

  test('the flyer collects an item', async () => {
    const game = await begin(flyer, flyerArt);
    while (!scoreOf(game) && game.phase() === 'playing') {
      if (!game.tick() || flyerPilot()(game.frame(), 0).pressed?.length) {
        await (device === 'keyboard' ? keyboard(' ') : tapAt(pointOf(game.find('.ga-board'))));
      }
      game.step();
    }
    expectVerifiedScore(game);
  });
});
