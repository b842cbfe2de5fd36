'use client';
import { forwardRef } from 'react';
import { scoreTexts, statTexts } from '../../looks/labels/statusText.js';
import type { Session } from '../../session/session.js';
import { useScreen, useShared } from '../context.js';
import { IconButton, PAUSE, PLAY } from './IconButton.js';
import { classNames, type PartProps } from './part.js';

const SPEAKER = 'M4 10v4h3l4 4V6l-4 4z';
const CROSS = 'm12 0 5 4m0-4-5 4';
const WAVES = 'm11 0q2 2 0 4m3-7q5 5 0 10';

function Figures() {
  const { settings, label } = useShared<Session>();
  const { art } = settings;
  const status = useScreen(({ status, demoStatus }) => demoStatus ?? status);
  const best = useScreen(({ best }) => best);
  const stats = statTexts(label, status).filter(({ name }) => !art.summary?.includes(name));
  return (
    <div className="ga-figures">
      {scoreTexts(label, art, status).map((text, player) => (
        <b key={player} data-player={status.scores.length > 1 ? player : undefined}>
          {text}
        </b>
      ))}
      {best > 0 && <span>{label('best', { best })}</span>}
      {stats.map(({ name, value, text }) =>
        art.meters?.includes(name) ? (
          <progress key={name} max={100} value={value} aria-label={text} />
        ) : (
          <span key={name}>{text}</span>
        ),
      )}
    </div>
  );
}

function MuteButton() {
  const { session, label, focus } = useShared<Session>();
  const muted = useScreen(({ muted }) => muted);

  function toggle() {
    session.toggleSound();
    // Space must fire again, not press this button.
    if (session.store.getState().phase === 'playing') focus();
  }

  const path = SPEAKER + (muted ? CROSS : WAVES);
  return <IconButton name={label(muted ? 'unmute' : 'mute')} path={path} onClick={toggle} />;
}

/** The figures of a game or a replay, any children, and the mute button. */
export const Bar = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(function Bar(
  { className, children, ...attributes },
  ref,
) {
  const { sound } = useShared<Session>().settings;
  return (
    <div {...attributes} ref={ref} className={classNames('ga-score', className)}>
      <Figures />
      {children}
      {sound && <MuteButton />}
    </div>
  );
});

/** Pauses the game, or stops and plays its demo. */
function PauseButton() {
  const { session, label } = useShared();
  const { phase, hasDemo, demoStopped } = useScreen(({ phase, demo, demoStopped }) => ({
    phase,
    hasDemo: !!demo,
    demoStopped,
  }));
  if (hasDemo) {
    const name = label(demoStopped ? 'playDemo' : 'stopDemo');
    return (
      <IconButton name={name} path={demoStopped ? PLAY : PAUSE} onClick={session.toggleDemo} />
    );
  }
  if (phase !== 'playing') return null;
  return <IconButton name={label('pause')} path={PAUSE} onClick={session.verbs.pause} />;
}

/** The bar with the scores, the best score, the game's stats, any children, and the pause and mute buttons. */
export const Score = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(function Score(
  { children, ...attributes },
  ref,
) {
  return (
    <Bar {...attributes} ref={ref}>
      {children}
      <PauseButton />
    </Bar>
  );
});
