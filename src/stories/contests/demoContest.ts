import { createGameStore, toShareCode, type Kinds, type Pilot } from 'grid-arcade/engine';
import type { ContestSettings } from 'grid-arcade/server';
import { createContestInPage, serveInPage } from './serveInPage.js';

const RIVALS = 'Adder Boa Cobra Garter Krait Mamba Python Racer Rattler Taipan Viper'.split(' ');

/** How far the contest's clock is set back while the rivals start, so that no entry is too fast. */
const HEAD_START_MS = 60_000;

/** Serves a contest at an address, in which a pilot has played a game for each of some rivals. */
export async function serveDemo<K extends Kinds>(
  address: string,
  settings: ContestSettings<K>,
  rivals?: { pilot(): Pilot<K>; ticks: number },
) {
  let lagMs = 0;
  const { handler } = createContestInPage({ ...settings, now: () => Date.now() - lagMs });

  async function addRival(name: string, pilot: Pilot<K>, ticks: number) {
    const key = name.padEnd(20, '-');
    async function ask(action: string, fields: object) {
      const body = JSON.stringify({ action, key, ...fields });
      return (await handler(new Request(address, { method: 'POST', body }))).json();
    }
    lagMs = HEAD_START_MS;
    const { attempt, seed, rules } = await ask('start', { nonce: key });
    lagMs = 0;
    const store = createGameStore(settings.game, { ...rules.options, seed });
    for (let tick = 0; tick < ticks; tick++) store.step([pilot]);
    await ask('enter', {
      attempt,
      replay: toShareCode({ ...store.getReplay(), piloted: undefined }),
    });
    await ask('name', { name });
  }

  if (rivals) {
    for (const [index, name] of RIVALS.entries()) {
      await addRival(name, rivals.pilot(), (rivals.ticks * (index + 1)) / RIVALS.length);
    }
  }
  serveInPage(address, handler);
}
