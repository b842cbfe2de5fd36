import fc from 'fast-check';
import { advance, plane, start } from 'grid-arcade/engine';
import { expect, it } from 'vitest';
import { against, anyInput, calm, emits, FIRE, frames, near, run, RUNS, scriptOf } from './play.js';
import { shows, withState } from './play.js';

const between = (min, max) => fc.integer({ min, max });
const speed = between(2, 10_000);
const kind = fc.constantFrom('scout', 'dart', 'gunner', 'spinner', 'tank', 'kraken', 'fortress');

const squad = fc.record({
  kind,
  count: between(1, 16),
  formation: fc.constantFrom('row', 'vee', 'arch', 'zigzag', 'ring', 'scatter'),
  entry: fc.constantFrom('top', 'left', 'right', 'sides'),
});

const anyOptions = fc.record(
  {
    seed: fc.nat(),
    preset: fc.constantFrom('arcade', 'arcade', 'console', 'laser'),
    columns: between(8, 40),
    rows: between(10, 40),
    planeSize: between(11, 301),
    difficulty: fc.constantFrom('easy', 'normal', 'hard'),
    waves: fc.array(fc.record({ squads: fc.array(squad, { minLength: 1, maxLength: 3 }) }), {
      minLength: 1,
      maxLength: 3,
    }),
  },
  { requiredKeys: ['seed'] },
);

/** Checks something of games with any options and any inputs. */
function forAnyGame(check, numRuns = 40) {
  const property = fc.property(anyOptions, scriptOf(anyInput, 40), (options, script) => {
    const play = () => [
      ...frames(start(plane, options), script.length, ({ tick }) => script[tick]),
    ];
    check(play, options, script);
  });
  fc.assert(property, { ...RUNS, numRuns });
}

const textOf = ({ state, sprites, events, status }) =>
  JSON.stringify([state, sprites, events, status]);

it('gives the same frames for the same seed and inputs, and never changes an old one', () => {
  forAnyGame((play, options, script) => {
    const asMade = [];
    const kept = [];
    for (const frame of frames(start(plane, options), script.length, ({ tick }) => script[tick])) {
      asMade.push(textOf(frame));
      kept.push(frame);
    }
    expect(kept.findIndex((frame, i) => textOf(frame) !== asMade[i])).toBe(-1);
    expect(play().findIndex((frame, i) => textOf(frame) !== asMade[i])).toBe(-1);
  }, 10);
});

it('keeps the plane on the board, every number whole and every id single', () => {
  const whole = (value) =>
    typeof value === 'object' && value
      ? Object.values(value).every(whole)
      : typeof value !== 'number' || Number.isInteger(value);
  const inside = ({ x, y, width, height }, { columns, rows }) =>
    x >= 0 && y >= 0 && x + width <= columns * 100 && y + height <= rows * 100;
  const sound = ({ state, sprites, options }) =>
    whole([state, sprites]) &&
    new Set(sprites.map(({ id }) => id)).size === sprites.length &&
    sprites.every((sprite) => sprite.id !== 'plane' || inside(sprite, options));
  forAnyGame((play) => expect(play().find((frame) => !sound(frame))).toBeUndefined(), 25);
});

it('spawns nothing on top of the plane', () => {
  const overlap = (a, b) =>
    2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
  forAnyGame((play) => {
    const played = play();
    const spawnedOnPlane = played
      .slice(1)
      .flatMap(({ state }, i) =>
        [...state.bullets, ...state.enemies]
          .filter(({ id }) => id >= played[i].state.nextId)
          .filter((body) => overlap(body, state.plane)),
      );
    expect(spawnedOnPlane).toEqual([]);
  });
});

it('lets no shot pass through a falling enemy, at any speeds', () => {
  const hits = (shotSpeed, fall, fallTicks) => {
    const options = {
      rows: 1000,
      shotSpeed,
      squadrons: { fallTicks },
      enemies: { enemy: { speed: fall } },
    };
    const fired = advance(against({ kind: 'enemy' }, options), FIRE);
    const end = [...frames(fired, 3000)].find((f) => emits('hit')(f) || !f.state.shots.length);
    expect(emits('hit')(end)).toBe(true);
  };
  fc.assert(fc.property(between(40, 10_000), between(100, 10_000), between(1, 5), hits), RUNS);
});

it('hits the nearer of two enemies with a shot that could reach both', () => {
  const waves = [{ squads: [{ kind: 'dart' }, { kind: 'scout' }] }];
  const squadrons = { sway: 0, entryTicks: 1, stagger: 0 };
  const frame = run(against({}, { waves, squadrons, shotSpeed: 10_000 }), 2, FIRE);
  expect(frame.state.enemies.map((enemy) => enemy.kind)).toEqual(['dart']);
});

it('is hit by just those bullets whose path crosses its core, at any relative speed', () => {
  const move = between(-3000, 3000);
  const offset = between(-150, 150);
  const agrees = (x, y, dx, dy, planeSpeed) => {
    const sky = calm({ columns: 400, rows: 400, planeSpeed });
    // Seen from the plane, the bullet is at (x, y) half way through the tick.
    const bullet = near(sky, 'orb', x - dx, y - dy, 2 * dx + planeSpeed, 2 * dy);
    const hit = emits('hurt')(advance(withState(sky, { bullets: [bullet] }), { held: ['right'] }));
    let nearest = Infinity;
    for (let part = -1; part <= 1; part += 1 / 4096) {
      nearest = Math.min(nearest, Math.max(Math.abs(x + dx * part), Math.abs(y + dy * part)));
    }
    const reach = (50 + 80 * 0.6) / 2;
    fc.pre(Math.abs(nearest - reach) > 1);
    expect(hit).toBe(nearest < reach);
  };
  fc.assert(fc.property(offset, offset, move, move, speed, agrees), { ...RUNS, numRuns: 400 });
});

it('lets neither a ram nor a power-up pass through the plane', () => {
  const meets = (fast) => {
    const options = { squadrons: { sway: 0 }, enemies: { dart: { speed: fast } } };
    expect(run(against({ kind: 'dart' }, options), 260).status.stats.lives).toBe(2);
    const sky = calm();
    const pickups = [near(sky, 'life', 0, -2000, 0, fast)];
    expect(run(withState(sky, { pickups }), 70).status.stats.lives).toBe(4);
  };
  fc.assert(fc.property(between(30, 10_000), meets), { ...RUNS, numRuns: 30 });
});

it('burns an enemy that a lit beam sweeps across in one tick', () => {
  const options = { weapon: 'beam', dragSpeed: 10_000, squadrons: { sway: 0, entryTicks: 1 } };
  const left = advance(against({}, options), { target: { x: 0, y: 3000 } });
  expect([left.status.scores, shows('beam')(left)]).toEqual([[0], true]);
  expect(advance(left, { target: { x: 2100, y: 3000 } }).status.scores).toEqual([10]);
});
