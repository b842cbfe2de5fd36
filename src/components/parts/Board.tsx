'use client';
import { useEffect, useState, type ReactNode } from 'react';
import { mountBoard } from '../boards/mountBoard.js';
import { attachPointer } from '../input/pointer.js';
import { useShared } from '../session/context.js';

/** Wider than any container: a board without a `cellSize` takes what room there is. */
const UNLIMITED = 8000;

/** The cells and sprites, on a canvas or as elements. Its children, such as the score and screens, lie over it. */
export function Board({ children }: { children?: ReactNode }) {
  const { session, demo, art, theme, renderer, cellSize = UNLIMITED, smooth } = useShared();
  const [board, setBoard] = useState<HTMLElement | null>(null);
  const store = demo ?? session.store;
  const { columns, rows } = store.getInitialState().frame.grid;
  const Cells = renderer === 'dom' ? 'div' : 'canvas';

  useEffect(() => {
    if (!board) return;
    const speed = () => session.settings().speed ?? 1;
    return mountBoard(board, store, { art, theme, cellSize, smooth: !!smooth, speed });
  }, [board, session, store, art, theme, Cells, cellSize, smooth]);

  useEffect(() => (board ? attachPointer(board, session) : undefined), [board, session]);

  // An empty svg holds the aspect ratio from the server on, with no style attribute. The outer one
  // gives the height for the width at hand, and the inner one the width for the height that is left.
  const shape = { viewBox: `0 0 ${columns} ${rows}`, 'aria-hidden': true };
  return (
    <div className="ga-stage">
      <svg {...shape} width={Math.min(columns * cellSize, UNLIMITED)} />
      <div className="ga-cabinet">
        <svg {...shape} />
        <div className="ga-view" aria-hidden>
          <div className="ga-board" ref={setBoard}>
            <div className="ga-backdrop" data-backdrop={art.backdrop} />
            <Cells className="ga-cells" />
            <div className="ga-sprites" />
            <div />
          </div>
        </div>
        {children}
      </div>
    </div>
  );
}
