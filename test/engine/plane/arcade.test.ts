import { advance, plane, planePilot, start } from 'grid-arcade/engine';
import { describe, expect, it } from 'vitest';
import { against, calm, emits, FIRE, frames, near, run, shows, spritesOf } from './play.js';
import { until, withState } from './play.js';

const HOLD = { held: ['fire'] };
const count = (list, type) => [...list].filter(emits(type)).length;
const give = (frame, tile) => advance(withState(frame, { pickups: [near(frame, tile, 0, 0)] }));
const shoot = (frame) => advance(withState(frame, { bullets: [near(frame, 'orb', 0, 0)] }));

/** Enemies that keep still in their formation. */
const PARKED = { lives: 0, squadrons: { sway: 0, entryTicks: 1, stagger: 0, diveTicks: 1e5 } };

describe('flight', () => {
  it('is the default, on a portrait board at 60 ticks a second', () => {
    const { options, status } = start(plane);
    expect(options).toEqual(start(plane, { preset: 'arcade' }).options);
    expect(options.rows).toBeGreaterThan(options.columns);
    expect(status).toMatchObject({ tickMs: 1000 / 60, stats: { lives: 3, wave: 1, combo: 1 } });
  });

  it('answers at once, in fractions of a cell, and stops at once', () => {
    const { x } = calm().state.plane;
    const moved = advance(calm(), { held: ['right'] });
    expect([moved, advance(moved)].map(({ state }) => state.plane.x - x)).toEqual([24, 24]);
  });

  it('flies above the finger, firing', () => {
    const frame = run(calm(), 30, { target: { x: 333, y: 2000 } });
    const [{ x, y, width, height }] = spritesOf(frame, 'plane');
    expect(x + width / 2).toBe(333);
    expect(2000 - (y + height)).toBeGreaterThan(150);
    expect(spritesOf(frame, 'bullet').length).toBeGreaterThan(1);
  });

  it('fires at its reload rate while held or on auto, and no faster when tapped', () => {
    const shots = (input, options?) => count(frames(calm(options), 100, input), 'fire');
    expect([shots(HOLD), shots(FIRE), shots({}, { trigger: 'auto' }), shots({})]).toEqual([
      10, 10, 10, 0,
    ]);
  });
});

describe('lives', () => {
  it('loses one to a hit, and is then safe for a moment', () => {
    const hurt = shoot(calm());
    expect([hurt.status.stats.lives, shows('ghost')(hurt)]).toEqual([2, true]);
    expect(shoot(run(hurt, 148)).status.stats.lives).toBe(2);
    expect(shoot(run(hurt, 149)).status.stats.lives).toBe(1);
  });

  it('is not hit by a bullet that crosses only a wing', () => {
    const frame = calm();
    const bullets = [near(frame, 'orb', 60, -300, 0, 20)];
    expect(run(withState(frame, { bullets }), 30).status.stats.lives).toBe(3);
  });

  it('ends with the wave and the accuracy', () => {
    const hit = until(advance(run(against({}, { ...PARKED, lives: 1 }), 1), FIRE), emits('hit'));
    const over = shoot(advance(hit, FIRE));
    expect(over.status).toMatchObject({ outcome: 'lost', stats: { wave: 2, accuracy: 50 } });
  });
});

describe('power-ups', () => {
  it('spread adds up to two pairs of guns, which wear out or go with a life', () => {
    const guns = (frame) => advance(frame, FIRE).state.shots.length;
    const three = give(calm(), 'spread');
    const five = give(three, 'spread');
    expect([three, five, give(five, 'spread'), shoot(five)].map(guns)).toEqual([3, 5, 5, 1]);
    expect(guns(run(give(against({}, { lives: 0 }), 'spread'), 780))).toBe(1);
  });

  it('laser pierces a whole column, for a while', () => {
    const waves = [{ squads: [{}, {}, {}] }];
    const armed = give(against({}, { ...PARKED, waves }), 'laser');
    expect(advance(armed, HOLD).events.filter(({ type }) => type === 'hit')).toHaveLength(3);
    expect(shows('beam')(advance(run(armed, 300), HOLD))).toBe(false);
  });

  it('shield takes one hit', () => {
    const shielded = give(calm(), 'shield');
    expect([shielded, shoot(shielded)].map(shows('bubble'))).toEqual([true, false]);
    expect(shoot(shielded).status.stats.lives).toBe(3);
  });

  it('bomb clears the bullets and the small enemies', () => {
    const { state } = give(until(against({ count: 7 }), shows('orb')), 'bomb');
    expect([state.bullets, state.enemies]).toEqual([[], []]);
  });

  it('a boss leaves a life', () => {
    const fight = against({ kind: 'carrier' }, { lives: 3 });
    expect(shows('life')(until(fight, emits('defeat'), planePilot()))).toBe(true);
  });

  it('life adds one, up to five, and takes none away', () => {
    const after = (lives) => give(calm({ lives }), 'life').status.stats.lives;
    expect([3, 5, 9].map(after)).toEqual([4, 5, 9]);
  });
});

describe('score', () => {
  it('multiplies kills in a row, until a pause or a hit', () => {
    const played = [...frames(against({}, { ...PARKED, lives: 3 }), 200, HOLD)];
    const points = played.flatMap(({ events }) => events.flatMap((event) => event.points ?? []));
    expect(points.slice(4, 14)).toEqual([10, 10, 20, 20, 20, 20, 20, 20, 30, 30]);
    const last = played.at(-1);
    const combos = [last, shoot(last), run(last, 200)].map(({ status }) => status.stats.combo);
    expect(combos).toEqual([3, 1, 1]);
  });

  it('wins at the goal', () => {
    const { status } = until(start(plane, { goal: 300 }), emits('win'), planePilot());
    expect(status.outcome).toBe('won');
    expect(status.scores[0]).toBeGreaterThanOrEqual(300);
  });
});

describe('enemies', () => {
  it('the first two squads stand ready, and the others fly in', () => {
    const scouts = (tick) => spritesOf(run(start(plane), tick), 'scout').length;
    expect([0, 150].map(scouts)).toEqual([12, 24]);
  });

  it('a dart warns before it rams', () => {
    const warned = until(against({ kind: 'dart' }), shows('alert'));
    expect(until(warned, emits('hurt')).tick - warned.tick).toBeGreaterThan(60);
  });

  it.each(['scout', 'dart', 'gunner', 'spinner', 'tank'])('a %s keeps coming back', (kind) => {
    const late = run(against({ kind }, { lives: 0 }), 3000);
    expect(until(late, shows(kind)).status.stats.wave).toBe(1);
  });

  it.each(['carrier', 'kraken', 'fortress'])('the %s announces attacks, in phases', (kind) => {
    const played = [];
    for (const frame of frames(against({ kind }, { lives: 0, reload: 30 }), 9000, planePilot())) {
      if (emits('defeat')(frame)) break;
      played.push(frame);
    }
    const health = played.map(({ status }) => status.stats.boss);
    expect(health).toEqual(health.toSorted((a, b) => b - a));
    expect([health[0], health.at(-1) <= 2, count(played, 'phase')]).toEqual([100, true, 2]);
    const firsts = played.filter(
      ({ state }, i) => state.enemies[0].bursts && played[i - 1].state.enemies[0].bursts === 0,
    );
    expect(firsts.length).toBeGreaterThan(3);
    for (const { tick } of firsts) expect(shows('charge')(played[tick - 45])).toBe(true);
  });

  it('a ray comes down the lane that was shown', () => {
    const warned = until(against({ kind: 'fortress' }, { lives: 0 }), shows('lane'));
    const columns = (frame, tile) => new Set(spritesOf(frame, tile).map(({ x }) => x));
    expect(columns(run(until(warned, shows('ray')), 9), 'ray')).toEqual(columns(warned, 'lane'));
  });

  it('grow tougher with the difficulty, and with each wave without end', () => {
    const health = (frame) => frame.state.enemies[0].health;
    const tank = (options) => against({ kind: 'tank' }, options);
    const levels = ['easy', 'normal', 'hard'].map((difficulty) => tank({ difficulty }));
    expect(levels.map(health)).toEqual([7, 10, 14]);
    const after = (wave) => advance(withState(tank({ growth: 6 }), { wave, enemies: [] }));
    expect([10, 100, 1000].map(after).map(health)).toEqual([16, 70, 610]);
  });
});
