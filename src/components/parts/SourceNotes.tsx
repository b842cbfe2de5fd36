'use client';
import { useScreen, useShared } from '../context.js';
import { useDownloaded } from '../hooks/useDownloaded.js';

const downloadContest = () => import('../contest/ContestNotes.js');
const downloadRace = () => import('../contest/RaceNotes.js');

/** What a contest or a race adds to each screen. A game that has neither downloads neither. */
export function SourceNotes() {
  const { session, settings } = useShared();
  const { contest, ghost, challenge } = settings;
  const isRanked = useScreen(({ entrant, ghost }) => !!entrant && !ghost);
  const forContest = useDownloaded(contest ? downloadContest : undefined, session.report);
  const forRace = useDownloaded(ghost || challenge ? downloadRace : undefined, session.report);
  return (
    <>
      {isRanked && contest && forContest && <forContest.ContestNotes address={contest} />}
      {forRace && <forRace.RaceNotes />}
    </>
  );
}
