'use client';
import { useEffect, useRef } from 'react';
import { mountBoard } from '../boards/mountBoard.js';
import { useDemo } from '../hooks/useDemo.js';
import { useGameState } from '../hooks/useGameState.js';
import { useReducedMotion } from '../hooks/useReducedMotion.js';
import { attachPointer } from '../input/pointer.js';
import { useShared } from '../session/context.js';

/** A board's layers from the back: pattern, cells, sprites and effects. They are painted outside React. */
export function Layers() {
  const shared = useShared();
  const { session, art, theme, renderer, cellSize = Infinity } = shared;
  // jsdom, where a site's own tests run, has no animations.
  const smooth = !useReducedMotion() && (shared.smooth ?? true) && 'animate' in Element.prototype;
  const board = useRef<HTMLDivElement>(null);
  const demo = useDemo(shared);
  const store = demo ?? session.store;
  const playing = useGameState(session.summary, ({ phase }) => phase === 'playing');
  const moving = useGameState(
    session.overlay,
    ({ away, demoStopped }) => !away && (demo ? !demoStopped : playing),
  );
  const Cells = renderer === 'dom' ? 'div' : 'canvas';

  useEffect(() => {
    const speed = () => session.settings().speed ?? 1;
    return mountBoard(board.current!, store, { art, theme, cellSize, smooth, speed });
  }, [session, store, art, theme, Cells, cellSize, smooth]);

  useEffect(() => attachPointer(board.current!, session), [session]);

  return (
    <div className="ga-board" ref={board}>
      <div data-backdrop={art.backdrop} data-moving={(smooth && moving) || undefined} />
      <Cells className="ga-cells" />
      <div className="ga-sprites" />
      <div />
    </div>
  );
}
