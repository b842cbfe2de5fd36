'use client';
import { forwardRef, useEffect, useRef } from 'react';
import { attachBoard } from '../../browser/attachBoard.js';
import { viewSize } from '../../looks/view.js';
import type { Session } from '../../session/session.js';
import { useScreen, useShared } from '../context.js';
import { classNames, type PartProps } from './part.js';

/** Wider than any container: a board without a `cellSize` takes what room there is. */
const UNLIMITED = 8000;

/** The cells and sprites, on a canvas or as elements. Its children, such as the score and screens, lie over it. */
export const Board = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(function Board(
  { className, children, ...attributes },
  ref,
) {
  const { session, settings } = useShared<Session>();
  const { cellSize = UNLIMITED } = settings;
  const { columns, rows } = useScreen(({ options }) => viewSize(options, settings.view));
  const view = useRef<HTMLDivElement>(null);
  useEffect(() => attachBoard(view.current!, session), [session]);

  // An empty svg holds the aspect ratio from the server on, with no style attribute. The outer one
  // gives the height for the width at hand, and the inner one the width for the height that is left.
  const shape = { viewBox: `0 0 ${columns} ${rows}`, 'aria-hidden': true };
  return (
    <div {...attributes} ref={ref} className={classNames('ga-stage', className)}>
      <svg {...shape} width={Math.min(columns * cellSize, UNLIMITED)} />
      <div className="ga-cabinet">
        <svg {...shape} />
        <div ref={view} className="ga-view" aria-hidden />
        {children}
      </div>
    </div>
  );
});
