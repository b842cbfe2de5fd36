'use client';
import { forwardRef, useEffect, useRef } from 'react';
import { isDirection } from '../../engine/core/directions.js';
import type { Stop } from '../../session/lifetime.js';
import { useShared } from '../context.js';
import { classNames, type PartProps } from './part.js';

function PadButton({ action }: { action: string }) {
  const { session, label, focus } = useShared();
  /** Lets go of what this button holds, and of nothing that a key holds. */
  const held = useRef<Stop>(undefined);
  useEffect(() => () => held.current?.(), []);

  function press() {
    const { store } = session;
    const [player = 0] = session.humans();
    if (store.getState().phase !== 'over') session.proceed();
    session.act(action, player);
    held.current = () => store.release(action, player);
  }

  function release() {
    held.current?.();
    held.current = undefined;
  }

  return (
    <button
      type="button"
      tabIndex={-1}
      data-action={action}
      aria-label={label(action)}
      onPointerDown={({ button }) => button || press()}
      onPointerUp={release}
      onPointerLeave={release}
      onClick={({ detail }) => {
        focus();
        // Assistive technology clicks without a pointer.
        if (detail) return;
        press();
        release();
      }}
    >
      {!isDirection(action) && label(action)}
    </button>
  );
}

/** The props of `<TouchPad>`. */
export interface TouchPadProps extends Omit<PartProps, 'children'> {
  /** Hides the buttons where there is a mouse. */
  only?: 'touch';
}

/** Buttons for each of the first person's actions. */
export const TouchPad = /* @__PURE__ */ forwardRef<HTMLDivElement, TouchPadProps>(function TouchPad(
  { only, className, ...attributes },
  ref,
) {
  const { actions } = useShared().session.game;
  return (
    <div
      {...attributes}
      ref={ref}
      className={classNames('ga-pad', only && 'ga-for-touch', className)}
    >
      {Object.keys(actions).map((action) => (
        <PadButton key={action} action={action} />
      ))}
    </div>
  );
});
