'use client';
import type { ReplaySession } from '../../session/replaySession.js';
import { useGameState } from '../hooks/useGameState.js';
import { IconButton, PAUSE, PLAY } from '../parts/IconButton.js';
import { useScreen, useShared } from '../context.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** While it plays, the seek bar moves in this many steps, so React need not render every tick. */
const SEEK_STEPS = 200;

const BACK = 'M6 6v12M18 6v12l-8-6z';
const FORWARD = 'M18 6v12M6 6v12l8-6z';

function asClock(ms = 0): string {
  const seconds = Math.floor(Math.round(ms) / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/** The seek bar and the buttons under a replay. */
export function Transport() {
  const { session, label } = useShared<ReplaySession>();
  const { store, ticks, toggle, stepBy, seek, setSpeed } = session;
  const speed = useScreen(({ settings }) => settings.speed);
  const timeline = useGameState(session.timeline, (state) => state);
  const { tick, time, playing } = useGameState(store, ({ frame, phase }) => {
    const playing = phase === 'playing';
    const stride = playing ? Math.ceil(ticks / SEEK_STEPS) : 1;
    const time = asClock(timeline?.timeAt(frame.tick));
    return { tick: frame.tick - (frame.tick % stride), time, playing };
  });
  const values = { time, total: asClock(timeline?.durationMs), tick };
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);

  return (
    <fieldset className="ga-transport" disabled={!timeline}>
      <input
        type="range"
        aria-label={label('seek')}
        aria-valuetext={label('position', values)}
        max={ticks}
        value={tick}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <IconButton name={label('stepBack')} path={BACK} onClick={() => stepBy(-1)} />
      <IconButton
        name={label(playing ? 'pause' : 'play')}
        path={playing ? PAUSE : PLAY}
        onClick={toggle}
      />
      <IconButton name={label('stepForward')} path={FORWARD} onClick={() => stepBy(1)} />
      <span>{timeline ? label('clock', values) : label('waiting')}</span>
      <select
        className="ga-icon"
        aria-label={label('playbackSpeed')}
        value={speed}
        onChange={({ target }) => setSpeed(Number(target.value))}
      >
        {speeds.map((each) => (
          <option key={each} value={each}>
            {label('times', { speed: each })}
          </option>
        ))}
      </select>
    </fieldset>
  );
}
