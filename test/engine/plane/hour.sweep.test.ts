import { plane, planePilot, start } from 'grid-arcade/engine';
import { expect, it } from 'vitest';
import { frames } from './play.js';

it('keeps the number of sprites bounded for an hour', () => {
  let most = 0;
  let wave = 0;
  for (const { sprites, state } of frames(start(plane, { lives: 0 }), 216_000, planePilot())) {
    const { shots, enemies, bullets, pickups } = state;
    const bodies = shots.length + enemies.length + bullets.length + pickups.length;
    most = Math.max(most, sprites.length, bodies);
    wave = state.wave;
  }
  expect(wave).toBeGreaterThan(50);
  expect(most).toBeLessThan(300);
});
