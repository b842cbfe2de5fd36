'use client';
import { forwardRef, useEffect, useRef, type ReactNode } from 'react';
import { attachView } from '../../browser/attach.js';
import { clamp } from '../../engine/core/clamp.js';
import { viewSize } from '../../looks/view.js';
import type { Session } from '../../session/session.js';
import { useScreen, useShared } from '../context.js';
import { classNames, type PartProps } from './part.js';

/** The props of `<Board>`. */
export interface BoardProps extends PartProps {
  /** Controls, such as `<TouchPad>`. They stand under the board, or beside it when height is short. */
  footer?: ReactNode;
}

/** The shape of the room for a board that will fit itself to it. */
const FIT_SHAPE = { columns: 2, rows: 3 };

/** The width in CSS pixels that a board takes in a parent that leaves the choice to it. */
const naturalWidth = (columns: number) => clamp(24 * columns, 320, 640);

/** Something that the visitor should know, such as that their game is not being saved. */
function Notice() {
  const { label } = useShared<Session>();
  const notice = useScreen(({ notice }) => notice);
  return notice && <div className="ga-notice">{label(notice)}</div>;
}

/** The cells and sprites, on a canvas or as elements. Its children, such as the score and screens, lie over it. */
export const Board = /* @__PURE__ */ forwardRef<HTMLDivElement, BoardProps>(function Board(
  { className, children, footer, ...attributes },
  ref,
) {
  const { session, settings } = useShared<Session>();
  const { cellSize, fit } = settings;
  const { columns, rows } = useScreen(({ options }) =>
    fit ? FIT_SHAPE : viewSize(options, settings.view),
  );
  const isCovered = useScreen(({ isCovered }) => isCovered || undefined);
  const view = useRef<HTMLDivElement>(null);
  useEffect(() => attachView(view.current!, session), [session]);

  // An empty svg holds a shape from the server on, with no style attribute. The outer one gives the
  // height for the width at hand, and the inner one the width for the height that is left.
  const shape = { viewBox: `0 0 ${columns} ${rows}`, 'aria-hidden': true };
  const widest = !fit && cellSize && columns * cellSize;
  const capped = widest ? 'capped' : undefined;
  return (
    <div
      data-size={fit ? 'fit' : capped}
      {...attributes}
      ref={ref}
      className={classNames('ga-stage', className)}
    >
      <svg {...shape} className="ga-height" width={widest || naturalWidth(columns)} />
      <div className="ga-room">
        <div className="ga-cabinet">
          <svg {...shape} className="ga-width" />
          <div ref={view} className="ga-view" data-covered={isCovered} aria-hidden />
          {children}
          <Notice />
          {footer && <div className="ga-footer">{footer}</div>}
          {/* Marks the end of the parts. Until it has arrived, the styles hide them all. */}
          <span className="ga-complete" hidden />
        </div>
      </div>
    </div>
  );
});
