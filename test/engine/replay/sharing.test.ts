import fc from 'fast-check';
import * as engine from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { act, contents, play } from './play.js';

const { createGameStore, createTimeline, defineGame, integer, resumeReplay, verifyReplay } = engine;

const define = (parts) =>
  defineGame({
    id: 'sharing',
    actions: { go: 'queued', hold: 'held' },
    tiles: {},
    drag: true,
    options: {
      columns: integer(4, 2, 9),
      rows: integer(4, 2, 9),
      tickMs: integer(10, 1, 99),
      home: { default: { x: 1, y: 2 }, check: (value) => value },
    },
    ...parts,
  });

/** Plays live, and expects the other three ways to give what each tick showed at the time. */
function expectAgreement(game, moves) {
  const store = createGameStore(game, { seed: 1 });
  const snapshot = (frame) => structuredClone(contents(frame));
  const seen = [snapshot(store.getState().frame)];
  let halfway;
  for (const move of moves) {
    if (seen.length - 1 === moves.length >> 1) halfway = store.getReplay();
    act(store, move);
    seen.push(snapshot(store.getState().frame));
  }
  const replay = JSON.stringify(store.getReplay());
  const { scores } = seen.at(-1).status;
  expect(verifyReplay(replay, { game, options: { seed: 1 } })).toMatchObject({ ok: true, scores });

  const { frameAt } = createTimeline(replay, { game });
  const backwards = [...seen.keys()].reverse();
  expect(backwards.map(frameAt).map(contents)).toEqual(seen.toReversed());

  const resumed = createGameStore(game);
  resumeReplay(resumed, halfway);
  expect(contents(resumed.getState().frame)).toEqual(seen[halfway.ticks]);
  resumeReplay(resumed, replay);
  expect(contents(resumed.getState().frame)).toEqual(seen.at(-1));
  return scores;
}

test('a checkpoint that is the head itself stays behind, as the player saw', () => {
  const game = define({
    init: () => ({ head: { x: 0 }, checkpoint: { x: 0 }, score: 0 }),
    step(state, { tick }) {
      state.head.x++;
      state.score += state.head.x - state.checkpoint.x;
      if (tick % 10 === 0) state.checkpoint = state.head;
    },
    status: ({ score }) => ({ scores: [score] }),
  });
  expect(expectAgreement(game, Array(100).fill(7))).toEqual([550]);
});

const SLOTS = ['a', 'b', 'c'];

const COPIES = {
  none: undefined,
  deep: structuredClone,
  shallow: (state) => ({ ...state }),
  partial: (state) => ({ ...state, a: { ...state.a }, trail: [...state.trail] }),
  same: (state) => state,
};

/** What a made-up game can do to its slots `one` and `other`. */
const EDITS = {
  move: (state, one) => (state[one].x += 1 + (state[one].y++ % 3)),
  alias: (state, one, other) => (state[one] = state[other]),
  fresh: (state, one, _, { random }) => (state[one] = { x: random(9), y: 0 }),
  remember: (state, one) => state.trail.push(state[one]) > 3 && state.trail.shift(),
  recall: (state, one) => (state[one] = state.trail[0] ?? state[one]),
  takeOption: (state, one, _, { options }) => (state[one] = options.home),
  takeTarget: (state, one, _, { input }) => (state[one] = input.target ?? state[one]),
  takeHeld: (state, _, __, { input }) => (state.held = input.held),
  addHeld: (state) => state.held.push('hold') > 3 && state.held.splice(1),
};

const slot = fc.constantFrom(...SLOTS);
const edit = fc.record({
  name: fc.constantFrom('move', ...Object.keys(EDITS)),
  one: slot,
  other: slot,
  every: fc.integer({ min: 1, max: 5 }),
});

/** A game that shares its objects with each other, its options, its input and a constant. */
function madeUp({ edits, copy, start, respawn, spritesEdit }) {
  const CONSTANT = { x: 5, y: 5 };
  const sum = (points) => points.reduce((total, { x, y }) => total + x + 2 * y, 0);
  return define({
    copy: COPIES[copy],
    init({ options }) {
      const sources = [{ x: 0, y: 0 }, options.home, CONSTANT];
      const [a, b, c] = start.map((index) => sources[index]);
      return { a, b, c, trail: [a], held: [], score: 0 };
    },
    step(state, context) {
      for (const { name, one, other, every } of edits) {
        if (context.tick % every === 0) EDITS[name](state, one, other, context);
      }
      const { a, b, c, trail, held } = state;
      state.score += sum([a, b, c, ...trail, context.options.home]) + held.length;
      if (context.tick % 7 === 0) state[respawn] = CONSTANT;
    },
    sprites({ trail }) {
      if (spritesEdit) trail.reverse();
      return [];
    },
    status: ({ score }) => ({ scores: [score] }),
  });
}

test('all four ways of playing agree, however a game shares its objects', () => {
  const recipes = fc.record({
    edits: fc.array(edit, { minLength: 3, maxLength: 10 }),
    copy: fc.constantFrom(...Object.keys(COPIES)),
    start: fc.tuple(fc.nat(2), fc.nat(2), fc.nat(2)),
    respawn: slot,
    spritesEdit: fc.boolean(),
  });
  const moves = fc.array(fc.nat(2 ** 21), { minLength: 40, maxLength: 70 });
  const agrees = fc.property(recipes, moves, (recipe, list) => {
    expectAgreement(madeUp(recipe), list);
  });
  fc.assert(agrees, { seed: 8, numRuns: 120 });
});

test("what a game's own copy shares, and its step leaves alone, is never copied", () => {
  const MAZE = [[0, 1]];
  const game = define({
    init: () => ({ maze: MAZE, score: 0 }),
    copy: (state) => ({ ...state }),
    step: (state) => void state.score++,
    status: ({ score }) => ({ scores: [score] }),
  });
  const { last, replay } = play(game, {}, Array(40).fill(7));
  expect(last.state.maze).toBe(MAZE);
  expect(createTimeline(replay, { game }).frameAt(35).state.maze).toBe(MAZE);
});
