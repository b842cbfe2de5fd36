import { setTimeout as sleep } from 'node:timers/promises';
import { measureCpu } from './cpu.js';

const clip = { x: 0, y: 0, width: 700, height: 800, scale: 1 };

const picture = async ({ session }) =>
  (await session.send('Page.captureScreenshot', { clip, optimizeForSpeed: true })).data;

/** A snake that circles may be back where it was, so one equal picture proves nothing. */
async function expectChange(tab, before) {
  for (let tries = 0; tries < 3; tries++) {
    if ((await picture(tab)) !== before) return;
    await sleep(150);
  }
  throw new Error('The picture did not change.');
}

/** Warms a playing page up and measures it for one window. Throws unless it really played. */
export async function watchPlay(tab, { warmUp, window, profile }, work = () => sleep(window)) {
  const before = await picture(tab);
  await sleep(warmUp);
  const cpu = await measureCpu(tab, work, profile);
  if (!(await tab.probe('running'))) throw new Error('The game is not running.');
  if (!cpu.ticks) throw new Error('No tick was played.');
  await expectChange(tab, before);
  return cpu;
}
