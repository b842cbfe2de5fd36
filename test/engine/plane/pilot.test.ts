import fc from 'fast-check';
import { advance, plane, planePilot, snake, start } from 'grid-arcade/engine';
import { expect, it } from 'vitest';
import {
  anyKeys,
  calm,
  emits,
  frames,
  near,
  run,
  RUNS,
  scriptOf,
  until,
  withState,
} from './play.js';

const SEEDS = [0, 1, 2, 3, 4];

it.each(['console', 'laser'])('lets no enemy escape in %s', (preset) => {
  for (const seed of SEEDS) {
    const played = [...frames(start(plane, { preset, seed }), 3000, planePilot())];
    expect(played.filter(emits('escape'))).toEqual([]);
    expect(played.at(-1).status.scores[0]).toBeGreaterThan(80);
  }
});

it('takes over any console game, and hits the enemy if it can be reached', () => {
  const takesOver = (seed, script, wait) => {
    const begun = script.reduce(
      (f, input) => advance(f, input),
      start(plane, { preset: 'console', seed }),
    );
    const frame = run(begun, wait);
    const { plane: me, enemies } = frame.state;
    fc.pre(enemies.length > 0);
    // The last shot that can land is from the bottom row, on the last tick with the enemy above it.
    const ticksLeft = (18 - (enemies[0].y - 50) / 100) * 10 + 9 - (frame.tick % 10);
    fc.pre(ticksLeft >= Math.max(1, Math.abs(enemies[0].x - me.x) / 100, (1950 - me.y) / 100));
    const end = until(frame, (f) => emits('hit')(f) || emits('escape')(f), planePilot());
    expect(emits('hit')(end)).toBe(true);
  };
  const property = fc.property(fc.nat(), scriptOf(anyKeys, 8), fc.nat(220), takesOver);
  fc.assert(property, { ...RUNS, numRuns: 400 });
});

it('dodges a bullet, and fetches a power-up', () => {
  const sky = calm();
  const shotAt = withState(sky, { bullets: [near(sky, 'orb', 0, -600, 0, 20)] });
  const lives = [undefined, planePilot()].map((pilot) => run(shotAt, 60, pilot).status.stats.lives);
  expect(lives).toEqual([2, 3]);
  const offered = withState(sky, { pickups: [near(sky, 'life', -800, -1500, 0, 11)] });
  expect(run(offered, 200, planePilot()).status.stats.lives).toBe(4);
});

it.each(SEEDS)('beats the first boss, where doing nothing loses in a minute (seed %i)', (seed) => {
  expect(run(start(plane, { seed }), 3600).status.outcome).toBe('lost');
  const later = run(start(plane, { seed }), 5400, planePilot());
  expect(later.status.outcome).toBeUndefined();
  expect(later.status.stats.wave).toBeGreaterThan(5);
});

it('the pilot names a game that is not its own', () => {
  expect(() => planePilot()(start(snake) as never, 0)).toThrow('must be the plane, but is "snake"');
});
