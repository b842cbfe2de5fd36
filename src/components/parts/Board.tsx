'use client';
import type { ReactNode } from 'react';
import { useShared } from '../session/context.js';

/** Wider than any container: a board without a `cellSize` takes what room there is. */
const UNLIMITED = 8000;

/** The cells and sprites, on a canvas or as elements. Its children, such as the score and screens, lie over it. */
export function Board({ children }: { children?: ReactNode }) {
  const { session, runtime, cellSize = UNLIMITED } = useShared();
  const { columns, rows } = session.store.getState().frame.grid;
  // An empty svg holds the aspect ratio from the server on, with no style attribute. The outer one
  // gives the height for the width at hand, and the inner one the width for the height that is left.
  const shape = { viewBox: `0 0 ${columns} ${rows}`, 'aria-hidden': true };
  return (
    <div className="ga-stage">
      <svg {...shape} width={Math.min(columns * cellSize, UNLIMITED)} />
      <div className="ga-cabinet">
        <svg {...shape} />
        <div className="ga-view" aria-hidden>
          {runtime && <runtime.Layers />}
        </div>
        {children}
      </div>
    </div>
  );
}
