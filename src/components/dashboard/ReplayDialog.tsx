'use client';
import type { ContestProps } from '../contest/ContestRoot.js';
import { Dialog } from '../contest/Dialog.js';
import { shippedGames } from '../contest/shippedGames.js';
import { Replay } from '../replay/Replay.js';
import { useDashboard, type Entry } from './context.js';
import { Progress } from './controls.js';
import { nameOf, numberText } from './format.js';
import { useLoaded } from './requests.js';

interface Props {
  entry: Entry;
  given: ContestProps;
  onClose(): void;
}

/** Plays an entry back, also one that visitors cannot see. */
export function ReplayDialog({ entry, given: { game, art, theme, onError }, onClose }: Props) {
  const { client, rules } = useDashboard();

  async function load() {
    const playable = game ? { game, art } : await shippedGames[rules.game]?.();
    if (!playable) {
      throw new Error(
        `To play entries back, the dashboard needs the game “${rules.game}” as its prop game.`,
      );
    }
    return { ...playable, replay: await client.call('replay', entry.entry) };
  }

  const loaded = useLoaded(load, [entry.entry]);
  return (
    <Dialog title={`${nameOf(entry)}: ${numberText(entry.score)}`} onClose={onClose}>
      <Progress of={loaded} />
      {loaded.value && <Replay {...loaded.value} theme={theme} onError={onError} autoStart />}
    </Dialog>
  );
}
