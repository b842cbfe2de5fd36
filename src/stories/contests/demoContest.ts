import {
  createGameStore,
  toShareCode,
  type Game,
  type Kinds,
  type Pilot,
} from 'grid-arcade/engine';
import type { Contest, ContestSettings } from 'grid-arcade/server';
import { createContestInPage, serveInPage } from './serveInPage.js';

/** The demos' players are named after snakes. */
const RIVALS = 'Adder Boa Cobra Garter Krait Mamba Python Racer Rattler Taipan Viper'.split(' ');

/** Three times as many. */
export const MORE_RIVALS = ['', 'Green ', 'King '].flatMap((kind) =>
  RIVALS.map((name) => kind + name),
);

/** How far the contest's clock is set back while the rivals start, so that no entry is too fast. */
const HEAD_START_MS = 60_000;

/** A loader that sets its contest up when its story is first opened, and never again. */
export function once<Served>(serve: () => Promise<Served>) {
  let served: Promise<Served> | undefined;
  return async () => ({ served: await (served ??= serve()) });
}

/** A pool of made-up codes. */
export const demoCodes = (prefix: string) =>
  Array.from({ length: 99 }, (_, i) => `${prefix}-${4100 + 37 * i}`);

/** Sends requests to a handler as one rival. */
export function askAs(name: string, handler: Contest['handler']) {
  const key = name.replaceAll(' ', '_').padEnd(20, '-');
  return async (action: string, fields: object) => {
    const body = JSON.stringify({ action, key, ...fields });
    return (await handler(new Request('/', { method: 'POST', body }))).json();
  };
}

/** Has a pilot play a rival's game, and gives the function that enters it. */
export async function playAs<K extends Kinds>(
  ask: ReturnType<typeof askAs>,
  game: Game<K>,
  pilot: Pilot<K>,
  ticks: number,
) {
  const { attempt, seed, rules } = await ask('start', {
    nonce: `${Math.random()}`.slice(2).padEnd(20, '-'),
  });
  const store = createGameStore(game, { ...rules.options, seed });
  for (let tick = 0; tick < ticks; tick++) store.step([pilot]);
  const replay = toShareCode({ ...store.getReplay(), piloted: undefined });
  return () => ask('enter', { attempt, replay });
}

/** Serves a contest at an address, in which a pilot has played a game for each of some rivals. More can be added. */
export async function serveDemo<K extends Kinds>(
  address: string,
  settings: ContestSettings<K>,
  rivals?: { pilot(): Pilot<K>; ticks: number; names?: string[] },
) {
  let lagMs = 0;
  const { handler } = createContestInPage({ ...settings, now: () => Date.now() - lagMs });

  async function addRival(name: string, pilot: Pilot<K>, ticks: number) {
    const ask = askAs(name, handler);
    lagMs = HEAD_START_MS;
    const enter = await playAs(ask, settings.game, pilot, ticks);
    lagMs = 0;
    await enter();
    await ask('name', { name });
  }

  if (rivals) {
    const { names = RIVALS } = rivals;
    for (const [index, name] of names.entries()) {
      await addRival(name, rivals.pilot(), (rivals.ticks * (index + 1)) / names.length);
    }
  }
  serveInPage(address, handler);
  return addRival;
}
