'use client';
import { rulesOf } from '../../looks/labels/statusText.js';
import { instructionsOf, touchInstructionsOf } from '../../session/instructions.js';
import { isSwiped } from '../../session/keys.js';
import { isBarred } from '../../session/screen.js';
import { useScreen, useShared } from '../context.js';
import { useGameState } from '../hooks/useGameState.js';
import { Band, useClearBand } from './Band.js';
import { Card, PlayButton } from './Card.js';
import { SignedLine } from './Figure.js';
import { Legend, usePeople } from './Legend.js';
import { SourceNotes } from './SourceNotes.js';

/** How to play by touch. Until the game has begun a swipe may be the page's, so a tap comes first. */
function TouchLine({ isShared, mayBegin }: { isShared: boolean; mayBegin: boolean }) {
  const { session, label } = useShared();
  const how = isShared ? label('sharedTouch') : touchInstructionsOf(session.game, label);
  return (
    <span className="ga-line ga-for-touch">
      {how && mayBegin && isSwiped(session.game) && <>{label('tapFirst')} </>}
      {how && <span className="ga-clause">{how}</span>}
    </span>
  );
}

/** Each rule in force, with its picture. */
function Rules() {
  const { session, settings } = useShared();
  const frame = useGameState(session.store, ({ frame }) => frame);
  return (
    <div className="ga-rules">
      {rulesOf(frame, settings.art).map((line) => (
        <SignedLine key={line.label} line={line} className="ga-rule" />
      ))}
    </div>
  );
}

/** Says what to do and how, and starts the game. */
export function ReadyCard() {
  const { session, settings, label } = useShared();
  const { players, people } = usePeople();
  const isShared = people.length > 1;
  const keys = instructionsOf(session.game, settings, players, label);
  const needsFocus = people.length > 0 && settings.controls.scope !== 'page';
  const mayBegin = !useScreen(isBarred);
  const { isHalved } = useClearBand();
  // No half of a phone's board holds both the card and a contest's terms, so each takes one.
  const hasTermsApart = !!settings.contest && mayBegin && isHalved;
  return (
    <>
      <Band isTall={!!settings.contest && !hasTermsApart}>
        <Card title={label('title')}>
          <div className="ga-lines">
            <Rules />
            {!isShared && <span className="ga-line ga-for-keys">{keys}</span>}
            {people.length > 0 && <TouchLine isShared={isShared} mayBegin={mayBegin} />}
            <Legend />
          </div>
          {!hasTermsApart && <SourceNotes />}
          <PlayButton name="play" onClick={session.play} />
          {needsFocus && (
            <span className="ga-note ga-unfocused ga-for-keys">{label('unfocused')}</span>
          )}
        </Card>
      </Band>
      {hasTermsApart && (
        <div className="ga-terms">
          <SourceNotes />
        </div>
      )}
    </>
  );
}
