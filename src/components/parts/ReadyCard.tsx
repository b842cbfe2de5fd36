'use client';
import type { Frame } from '../../engine/core/frame.js';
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

/** How to play: by keys, by touch, and with the pad if there is one. */
function Steering({ frame }: { frame: Frame }) {
  const { settings, label } = useShared();
  const { people } = usePeople();
  const needsButton = useScreen(({ needsButton }) => needsButton);
  const { pad } = settings.controls;
  if (!people.length) return null;
  const isShared = people.length > 1;
  const touch = isShared ? label('sharedTouch') : touchInstructionsOf(frame, settings, label);
  // Until the game has begun a swipe may be the page's, so a tap comes first.
  const tapsFirst = isSwiped(frame.game) && !needsButton && !pad;
  const padLine = !isShared && (
    <>
      {' '}
      <span className="ga-clause">{label('byPad')}</span>
    </>
  );
  const keys = !isShared && instructionsOf(frame, settings, label);
  return (
    <>
      {keys && (
        <span className="ga-line ga-for-keys">
          {keys}
          {pad === true && padLine}
        </span>
      )}
      {touch && (
        <span className="ga-line ga-for-touch">
          {tapsFirst && <>{label('tapFirst')} </>}
          <span className="ga-clause">{touch}</span>
          {pad && padLine}
        </span>
      )}
      <Legend />
    </>
  );
}

/** Says what to do and how, and starts the game. */
export function ReadyCard() {
  const { session, settings, label } = useShared();
  const { people } = usePeople();
  const frame = useGameState(session.store, ({ frame }) => frame);
  const mayBegin = !useScreen(isBarred);
  const needsFocus = mayBegin && people.length > 0 && settings.controls.scope !== 'page';
  const { isHalved, isPuzzle } = useClearBand();
  // No half of a phone's board holds both the card and a contest's terms, so each takes one.
  const hasTermsApart = !!settings.contest && mayBegin && isHalved;
  const isTall = !!settings.contest && !hasTermsApart && !(mayBegin && isPuzzle);
  return (
    <>
      <Band isTall={isTall}>
        <Card title={label('title')}>
          {mayBegin && (
            <div className="ga-lines">
              <div className="ga-rules">
                {rulesOf(frame, settings.art).map((line) => (
                  <SignedLine key={line.label} line={line} className="ga-rule" />
                ))}
              </div>
              <Steering frame={frame} />
            </div>
          )}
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
