'use client';
import { forwardRef, useEffect } from 'react';
import { releasePad } from '../../browser/input/pad.js';
import { isDirection } from '../../engine/core/directions.js';
import { useShared } from '../context.js';
import { classNames, type PartProps } from './part.js';

/** The props of `<TouchPad>`. */
export interface TouchPadProps extends Omit<PartProps, 'children'> {
  /** Hides the buttons where there is a mouse. */
  only?: 'touch';
}

/** Buttons for each of the first person's actions. The game follows the fingers on them. */
export const TouchPad = /* @__PURE__ */ forwardRef<HTMLDivElement, TouchPadProps>(function TouchPad(
  { only, className, ...attributes },
  ref,
) {
  const { session, label } = useShared();
  useEffect(() => () => releasePad(session), [session]);
  return (
    <div
      {...attributes}
      ref={ref}
      className={classNames('ga-pad', only && 'ga-for-touch', className)}
    >
      {Object.keys(session.game.actions).map((action) => (
        <button
          key={action}
          type="button"
          tabIndex={-1}
          data-action={action}
          aria-label={label(action)}
        >
          {!isDirection(action) && label(action)}
        </button>
      ))}
    </div>
  );
});
