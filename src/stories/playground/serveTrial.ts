import type { Pilot } from 'grid-arcade/engine';
import type { Mail } from 'grid-arcade/server';
import { createStore } from 'zustand/vanilla';
import { serveCampaign } from '../contests/demoCampaign.js';
import { demoCodes } from '../contests/demoContest.js';
import type { Settings } from './campaign.js';

/** A campaign that runs in the page, and the last mail that it would have sent to the visitor. */
export type Trial = Awaited<ReturnType<typeof serve>>;

const trials = new Map<string, Promise<Trial>>();

async function serve(address: string, settings: Settings, pilot: () => Pilot) {
  // What was kept before a reload belongs to a database that is gone.
  try {
    localStorage.removeItem(`grid-arcade:contest:${address}`);
  } catch {
    // Where storage is blocked, nothing was kept.
  }
  const inbox = createStore<{ mail?: Mail }>(() => ({}));
  const rewards = settings.rewards.map((reward) => ({ ...reward, codes: demoCodes('MADE-UP') }));
  await serveCampaign(
    address,
    { ...settings, rewards, dashboard: { allow: () => true } },
    pilot,
    (mail) => inbox.setState({ mail }),
  );
  return { address, inbox };
}

/** Serves a campaign once for its settings, so that a change of colour keeps the visitor's scores. */
export function serveTrial(settings: Settings, pilot: () => Pilot): Promise<Trial> {
  const key = JSON.stringify({ ...settings, game: settings.game.id });
  const trial = trials.get(key) ?? serve(`/api/playground-${trials.size}`, settings, pilot);
  trials.set(key, trial);
  return trial;
}
