'use client';
import { useEffect, useRef } from 'react';
import { isDirection } from '../../engine/core/directions.js';
import type { Stop } from '../../browser/listen.js';
import { useShared } from '../session/context.js';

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

/** The buttons of `<TouchPad>`. */
export function PadButtons() {
  const { actions } = useShared().session.store.getInitialState().frame.game;
  return Object.keys(actions).map((action) => <PadButton key={action} action={action} />);
}
