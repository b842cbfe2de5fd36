'use client';
import { useEffect, useRef } from 'react';
import { mountBoard } from '../../browser/boards/mountBoard.js';
import { stopAll } from '../../browser/listen.js';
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
  const mounted = useRef<ReturnType<typeof mountBoard>>(undefined);

  useEffect(() => {
    const view = board.current!.parentElement!;
    const speed = () => session.settings().speed ?? 1;
    const settings = { art, theme, renderer: renderer ?? 'canvas', cellSize, smooth, speed };
    mounted.current = mountBoard(view, store, settings);
    return stopAll(attachPointer(view.querySelector('.ga-board')!, session), mounted.current.stop);
  }, [session, store, art, theme, renderer, cellSize, smooth]);

  useEffect(() => mounted.current?.setMoving(moving));

  return <div hidden ref={board} />;
}
