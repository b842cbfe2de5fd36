'use client';
import { useEffect, useState } from 'react';
import type { Label } from '../../looks/labels/labels.js';
import type { Trouble } from '../../session/contest/ask.js';
import { troubleText } from '../../session/contest/sentences.js';
import { reportError } from '../../session/errors.js';
import { useDownloaded } from '../hooks/useDownloaded.js';
import { Dialog } from './Dialog.js';
import type { Looks } from './EntryPlayer.js';
import { shippedGames } from './shippedGames.js';
import { getContest, useContestState } from './useContest.js';

const downloadPlayer = () => import('./EntryPlayer.js');

/** A row that the visitor wants to watch or to race. */
export interface Choice {
  entry: string;
  title: string;
  isRace: boolean;
}

interface Props {
  address: string;
  choice: Choice;
  /** What the leaderboard was given. The rest is borrowed from the contest's game on the page. */
  given: Partial<Looks>;
  label: Label;
  onClose(): void;
}

/** Shows one entry over the page, to watch or to race. */
export function EntryDialog({ address, choice, given, label, onClose }: Props) {
  const { rules, session } = useContestState(address);
  const [answer, setAnswer] = useState<{ replay?: string; trouble?: Trouble }>({});
  useEffect(() => void getContest(address).watch(choice.entry).then(setAnswer), [address, choice]);

  const report = (error: unknown) => reportError(given.onError, error);
  const own = given.game ? { game: given.game, art: given.art } : undefined;
  const borrowed = session?.settings();
  const onPage = session && { game: session.game, art: borrowed?.art };
  const shipped = useDownloaded(
    own || onPage ? undefined : shippedGames[rules?.game ?? ''],
    report,
  );
  const player = useDownloaded(downloadPlayer, report);
  const playable = own ?? onPage ?? shipped;
  const { renderer, smooth, view, sound, controls } = borrowed ?? {};
  const { theme = borrowed?.theme, labels = borrowed?.labels, onError } = given;

  return (
    <Dialog
      title={choice.title}
      note={choice.isRace && label('raceUnranked')}
      closeName={label('close')}
      onClose={onClose}
    >
      {answer.replay && playable && player ? (
        <player.EntryPlayer
          replay={answer.replay}
          isRace={choice.isRace}
          looks={{ ...playable, theme, labels, renderer, smooth, view, sound, onError }}
          controls={controls}
        />
      ) : (
        <p className="ga-empty" role="status">
          {answer.trouble ? troubleText(label, answer.trouble) : label('waiting')}
        </p>
      )}
    </Dialog>
  );
}
