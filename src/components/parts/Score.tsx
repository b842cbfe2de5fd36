'use client';
import { forwardRef } from 'react';
import { useScreen, useShared } from '../context.js';
import { Bar } from './Bar.js';
import { CLOSE, IconButton, PAUSE, PLAY, UNDO } from './IconButton.js';
import type { PartProps } from './part.js';
import type { ScreensProps } from './Screens.js';

const AGAIN = 'M20 4v6h-6M20 10a8.5 8.5 0 1 0-.7 6';
const EXPAND = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';

/** A button after which the keyboard belongs to the game again, so that Space does not press it twice. */
function GameButton({ name, path, onClick }: Parameters<typeof IconButton>[0]) {
  const { label, focus } = useShared();

  function click() {
    focus();
    onClick();
  }

  return <IconButton name={label(name)} path={path} onClick={click} />;
}

/** Pauses the game, stops and plays its demo, or dismisses a reward. Its place stays, so that no other button moves. */
function PhaseButton() {
  const { session, settings, label } = useShared();
  const { phase, showsReward, hasDemo, demoStopped } = useScreen((screen) => {
    const { phase, ending, barredBy, demo, demoStopped } = screen;
    return { phase, showsReward: ending === 'reward' && !barredBy, hasDemo: !!demo, demoStopped };
  });
  if (hasDemo) {
    const name = label(demoStopped ? 'playDemo' : 'stopDemo');
    return (
      <IconButton name={name} path={demoStopped ? PLAY : PAUSE} onClick={session.toggleDemo} />
    );
  }
  if (showsReward) return <GameButton name="newGame" path={AGAIN} onClick={session.playAgain} />;
  if (phase === 'playing') {
    return <GameButton name="pause" path={PAUSE} onClick={session.verbs.pause} />;
  }
  // Where no card offers to go on, the button does.
  if (phase === 'paused' && (settings.screens as ScreensProps | undefined)?.paused === null) {
    return <GameButton name="resume" path={PLAY} onClick={session.verbs.resume} />;
  }
  return <span className="ga-slot" />;
}

/** Enters and leaves full screen. */
export function FullscreenButton() {
  const { session } = useShared();
  const isFull = useScreen(({ fullscreen }) => !!fullscreen);
  return (
    <GameButton
      name={isFull ? 'exitFullscreen' : 'fullscreen'}
      path={isFull ? CLOSE : EXPAND}
      onClick={() => session.setFullscreen(!isFull)}
    />
  );
}

/** The bar with the scores, the best score, the game's stats, any children, and the game's buttons. */
export const Score = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(function Score(
  { children, ...attributes },
  ref,
) {
  const { session, settings } = useShared();
  const canUndo = session.game.undo && session.humans().length > 0;
  return (
    <Bar {...attributes} ref={ref}>
      {children}
      {canUndo && <GameButton name="undo" path={UNDO} onClick={session.verbs.undo} />}
      <PhaseButton />
      {settings.fullscreen && <FullscreenButton />}
    </Bar>
  );
});
