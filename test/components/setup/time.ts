import { vi } from 'vitest';
import { settle } from './mount.js';

/** Stops time. `vi.advanceTimersByTime` then moves it, with animation frames at the given rate. */
export function freezeTime(framesASecond = 60) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'performance'] });
  const period = 1000 / framesASecond;
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    const now = performance.now();
    const next = Math.ceil((Math.floor(now / period) + 1) * period);
    return setTimeout(() => callback(performance.now()), next - now);
  });
  vi.stubGlobal('cancelAnimationFrame', (id) => clearTimeout(id));
}

/** Moves frozen time on, and lets React follow. */
export async function wait(ms) {
  vi.advanceTimersByTime(ms);
  await settle();
}

/** Waits out the countdown that follows a pause. */
export async function countDown() {
  await settle();
  for (let left = 3; left; left--) await wait(300);
}
