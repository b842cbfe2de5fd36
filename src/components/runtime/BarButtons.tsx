'use client';
import { useHasDemo } from '../hooks/useDemo.js';
import { useGameState } from '../hooks/useGameState.js';
import { IconButton, PAUSE, PLAY } from '../parts/IconButton.js';
import { useShared } from '../session/context.js';

const SPEAKER = 'M4 10v4h3l4 4V6l-4 4z';
const CROSS = 'm12 0 5 4m0-4-5 4';
const WAVES = 'm11 0q2 2 0 4m3-7q5 5 0 10';

/** The score bar's buttons: mute, stop the demo, and pause. */
export function BarButtons() {
  const shared = useShared();
  const { session, label, sound, focus, pausesElsewhere } = shared;
  const hasDemo = useHasDemo(shared);
  const { summary, overlay, verbs } = session;
  const playing = useGameState(summary, ({ phase }) => phase === 'playing');
  const { muted, demoStopped } = useGameState(overlay, (state) => state);

  function toggleSound() {
    overlay.setState({ muted: !muted });
    // Space must fire again, not press this button.
    if (playing) focus();
  }

  return (
    <>
      {hasDemo && (
        <IconButton
          name={label(demoStopped ? 'playDemo' : 'stopDemo')}
          path={demoStopped ? PLAY : PAUSE}
          onClick={() => overlay.setState({ demoStopped: !demoStopped })}
        />
      )}
      {playing && !pausesElsewhere && (
        <IconButton name={label('pause')} path={PAUSE} onClick={verbs.pause} />
      )}
      {sound && (
        <IconButton
          name={label(muted ? 'unmute' : 'mute')}
          path={SPEAKER + (muted ? CROSS : WAVES)}
          onClick={toggleSound}
        />
      )}
    </>
  );
}
