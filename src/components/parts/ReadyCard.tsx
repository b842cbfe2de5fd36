'use client';
import { Fragment } from 'react';
import { instructionsOf, steeringKeys } from '../../session/instructions.js';
import { isSwiped, keysOf } from '../../session/keys.js';
import { isBarred } from '../../session/screen.js';
import { useScreen, useShared } from '../context.js';
import { useGameState } from '../hooks/useGameState.js';
import { Band } from './Band.js';
import { Card, PlayButton } from './Card.js';
import { Sign } from './Figure.js';
import { Stakes } from './Stakes.js';

/** The keys of each person, and how many players there are with the pilots. */
function usePeople() {
  const { session, settings } = useShared();
  const players = useScreen(({ status }) => status.scores.length);
  return { players, people: keysOf(session.game, settings, players) };
}

/** In a game of several, ties each person's piece to their keys. */
function Legend() {
  const { settings, label } = useShared();
  const { players, people } = usePeople();
  if (players === 1) return null;
  return (
    <div className="ga-legend">
      {people.map((person) => {
        const { player } = person;
        const icon = settings.art.playerIcons?.[player];
        return (
          <span key={player} className="ga-person" data-player={player}>
            {icon && <Sign icon={icon} />}
            {people.length > 1 ? label('player', { player: player + 1 }) : label('you')}
            {steeringKeys(person).map((key) => (
              <kbd key={key} className="ga-key ga-for-keys">
                {key}
              </kbd>
            ))}
          </span>
        );
      })}
    </div>
  );
}

/** How to play by touch. Until the game has begun a swipe may be the page's, so a tap comes first. */
function TouchLine({ isShared }: { isShared: boolean }) {
  const { session, label } = useShared();
  const mayBegin = !useScreen(isBarred);
  const how = label(isShared ? 'sharedTouch' : 'touchInstructions');
  return (
    <span className="ga-line ga-for-touch">
      {how && mayBegin && isSwiped(session.game) && <>{label('tapFirst')} </>}
      {how && <span className="ga-clause">{how}</span>}
    </span>
  );
}

/** Says what to do and how, and starts the game. */
export function ReadyCard() {
  const { session, settings, label } = useShared();
  const { players, people } = usePeople();
  const goal = useScreen(({ options }) => settings.art.goal?.(options));
  const isShared = people.length > 1;
  const keys = instructionsOf(session.game, settings, players, label);
  const needsFocus = people.length > 0 && settings.controls.scope !== 'page';
  // A contest's terms need the room, and its game is laid out anew once the seed has come.
  const Place = settings.contest ? Fragment : Band;
  return (
    <Place>
      <Card title={label('title')}>
        <div className="ga-lines">
          {!!goal && <b className="ga-line">{label('goal', { goal })}</b>}
          {!isShared && <span className="ga-line ga-for-keys">{keys}</span>}
          {people.length > 0 && <TouchLine isShared={isShared} />}
          <Legend />
        </div>
        <Stakes />
        <PlayButton name="play" onClick={session.play} />
        {needsFocus && (
          <span className="ga-note ga-unfocused ga-for-keys">{label('unfocused')}</span>
        )}
      </Card>
    </Place>
  );
}

/** What shows while a game that has been started holds its clock. It takes no touch. */
export function Prelude() {
  const { session, settings, label } = useShared();
  const { game, store } = session;
  const { players, people } = usePeople();
  const { countdown, awaitsDirection, isLoading } = useScreen((screen) => {
    const { countdown, awaitsDirection, pending } = screen;
    return { countdown, awaitsDirection, isLoading: pending > 0 };
  });
  // A game of actions that waits for its first, as a bird hovers, would look stuck without a word.
  const hovers = useGameState(store, ({ frame }) => !frame.tick && !!frame.status.waiting);
  const awaitsAction = hovers && !game.turns && !game.taps && people.length > 0;
  if (!countdown && !awaitsDirection && !awaitsAction && !isLoading) return null;
  const hasBegun = store.getState().frame.tick > 0;
  return (
    <div className="ga-prelude" aria-hidden>
      <Band>
        {isLoading && (
          <span className="ga-hint" data-late="">
            {label('waiting')}
          </span>
        )}
        {!isLoading && awaitsDirection && (
          <span className="ga-hint">
            <span className="ga-line ga-for-keys">{label('steerToStart')}</span>
            <span className="ga-line ga-for-touch">{label('swipeToStart')}</span>
            <Legend />
          </span>
        )}
        {!isLoading && awaitsAction && (
          <span className="ga-hint">
            <span className="ga-line ga-for-keys">
              {instructionsOf(game, settings, players, label)}
            </span>
            <span className="ga-line ga-for-touch">{label('touchInstructions')}</span>
          </span>
        )}
        {countdown > 0 && (
          <span className="ga-hint">
            <b key={countdown} className="ga-countdown">
              {countdown}
            </b>
            {!hasBegun && <Legend />}
          </span>
        )}
      </Band>
    </div>
  );
}
