'use client';
import { instructionsOf, touchInstructionsOf } from '../../session/instructions.js';
import { useScreen, useShared } from '../context.js';
import { useGameState } from '../hooks/useGameState.js';
import { Band } from './Band.js';
import { Legend, usePeople } from './Legend.js';

/** What shows while a game that has been started holds its clock. It takes no touch. */
export function Prelude() {
  const { session, settings, label } = useShared();
  const { game, store } = session;
  const { people } = usePeople();
  const { countdown, awaitsDirection, isLoading } = useScreen((screen) => {
    const { countdown, awaitsDirection, pending } = screen;
    return { countdown, awaitsDirection, isLoading: pending > 0 };
  });
  // A game of actions that waits for its first, as a bird hovers, would look stuck without a word.
  const hovers = useGameState(store, ({ frame }) => !frame.tick && !!frame.status.waiting);
  const awaitsAction = hovers && !game.turns && !game.taps && people.length > 0;
  if (!countdown && !awaitsDirection && !awaitsAction && !isLoading) return null;
  const { frame } = store.getState();
  const hasBegun = frame.tick > 0;
  const byTouch = settings.controls.pad ? 'steerToStart' : 'swipeToStart';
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
            <span className="ga-line ga-for-touch">{label(byTouch)}</span>
            <Legend />
          </span>
        )}
        {!isLoading && awaitsAction && (
          <span className="ga-hint">
            <span className="ga-line ga-for-keys">{instructionsOf(frame, settings, label)}</span>
            <span className="ga-line ga-for-touch">
              {touchInstructionsOf(frame, settings, label)}
            </span>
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
