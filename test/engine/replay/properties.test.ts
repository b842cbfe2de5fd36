import fc from 'fast-check';
import * as engine from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';
import { act, contents, play, presets, tally } from './play.js';

const { createGameStore, createTimeline, parseReplay, resumeReplay, toShareCode, verifyReplay } =
  engine;

const seeds = fc.oneof(fc.integer(), fc.string({ unit: 'grapheme' }));
const moves = fc.array(fc.nat(2 ** 21), { maxLength: 300, size: 'max' });
const check = (property) => fc.assert(property, { seed: 8, numRuns: 12 });

const others = [
  { name: 'tally', game: tally, options: {} },
  {
    name: 'a snake level',
    game: engine.snake,
    options: { level: '#....1\n.o@.*.\n1....x', peaceful: true },
  },
];

describe.each([...presets, ...others])('$name', (preset) => {
  const { game } = preset;
  const playWith = (seed, list) => play(game, { ...preset.options, seed }, list);

  test('verifies to the result of straight play, in every form', () => {
    check(
      fc.property(seeds, moves, (seed, list) => {
        const { replay, frames, last } = playWith(seed, list);
        const time = frames.slice(0, -1).reduce((sum, { status }) => sum + status.tickMs, 0);
        for (const form of [replay, JSON.stringify(replay), toShareCode(replay)]) {
          expect(parseReplay(form)).toEqual(replay);
          expect(verifyReplay(form, { game, options: { ...preset.options, seed } })).toEqual({
            ok: true,
            scores: last.status.scores,
            outcome: last.status.outcome,
            finished: !!last.status.outcome,
            ticks: last.tick,
            durationMs: Math.round(time),
          });
        }
      }),
    );
  });

  test('seeks, in any order, to the frames of straight play', () => {
    check(
      fc.property(seeds, moves, fc.array(fc.nat(), { minLength: 8 }), (seed, list, picks) => {
        const { replay, frames } = playWith(seed, list);
        const { frameAt } = createTimeline(JSON.stringify(replay), { game });
        const ticks = picks.flatMap((n) => [n, n + 1]).map((n) => n % frames.length);
        // Frames are compared last, to show that later seeks left them alone.
        expect(ticks.map(frameAt).map(contents)).toEqual(ticks.map((t) => contents(frames[t])));
      }),
    );
  });

  // Random moves end most games early; a pilot reaches their later rules.
  test.runIf(engine[`${game.id}Pilot`])("a pilot's long game gives the same frames", () => {
    const store = createGameStore(game, { ...preset.options, seed: 8 });
    const frames = [store.getState().frame];
    const pilots = frames[0].status.scores.map(() => engine[`${game.id}Pilot`]());
    store.subscribe(({ frame }) => frames.push(frame));
    for (let tick = 0; tick < 2000; tick++) store.step(pilots);
    const { frameAt } = createTimeline(store.getReplay(), { game });
    for (let tick = frames.length - 1; tick >= 0; tick -= 97) {
      expect(contents(frameAt(tick))).toEqual(contents(frames[tick]));
    }
  });

  test('resumes exactly, and goes on recording the whole game', () => {
    check(
      fc.property(seeds, moves, moves, (seed, before, after) => {
        const { store: straight, replay } = playWith(seed, before);
        const resumed = createGameStore(game);
        resumeReplay(resumed, toShareCode(replay));
        const frameOf = (store) => contents(store.getState().frame);
        expect(frameOf(resumed)).toEqual(frameOf(straight));

        const actions = Object.keys(game.actions);
        const inputs = after.map((move) => ({ pressed: actions.slice(move % 23).slice(0, 1) }));
        const pilots = replay.inputs.map(() => (frame) => inputs[frame.tick - replay.ticks]);
        for (const store of [straight, resumed]) inputs.forEach(() => store.step(pilots));
        expect(frameOf(resumed)).toEqual(frameOf(straight));

        for (const move of after) act(resumed, move);
        const { frameAt } = createTimeline(resumed.getReplay(), { game });
        expect(contents(frameAt(Infinity))).toEqual(frameOf(resumed));
      }),
    );
  });
});
