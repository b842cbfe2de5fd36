'use client';
import { useEffect } from 'react';
import { useScreen, useShared } from '../context.js';
import { useDownloaded } from '../hooks/useDownloaded.js';

const downloadContest = () => import('../contest/ContestNotes.js');
const downloadRace = () => import('../contest/RaceNotes.js');

/** What a contest or a race adds to each screen. A game that has neither downloads neither. */
export function SourceNotes() {
  const { session, settings } = useShared();
  const { contest, challenge } = settings;
  const { source, isOver } = useScreen(({ source, phase }) => ({
    source,
    isOver: phase === 'over',
  }));
  const hasRaceNotes = source === 'race' || (challenge && isOver);
  const forContest = useDownloaded(contest ? downloadContest : undefined, session.report);
  const forRace = useDownloaded(hasRaceNotes ? downloadRace : undefined, session.report);
  // Fetched ahead of the end screen, which tries again if this fails.
  useEffect(() => void (challenge && downloadRace().catch(() => {})), [challenge]);
  const raceNotes = forRace && <forRace.RaceNotes />;
  if (source !== 'contest' || !contest || !forContest) return raceNotes;
  return <forContest.ContestNotes address={contest}>{raceNotes}</forContest.ContestNotes>;
}
