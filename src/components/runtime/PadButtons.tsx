'use client';
import { isDirection } from '../../engine/core/directions.js';
import { useShared } from '../session/context.js';

/** The buttons of `<TouchPad>`. */
export function PadButtons() {
  const { session, label, focus } = useShared();
  const { store } = session;
  const player = () => session.humans()[0] ?? 0;

  function press(action: string) {
    if (store.getState().phase !== 'over') session.proceed();
    session.act(action, player());
  }

  return (
    <>
      {Object.keys(store.getInitialState().frame.game.actions).map((action) => {
        const release = () => store.release(action, player());
        return (
          <button
            key={action}
            type="button"
            tabIndex={-1}
            data-action={action}
            aria-label={label(action)}
            onPointerDown={() => press(action)}
            onPointerUp={release}
            onPointerLeave={release}
            onClick={({ detail }) => {
              focus();
              // Assistive technology clicks without a pointer.
              if (detail) return;
              press(action);
              release();
            }}
          >
            {!isDirection(action) && label(action)}
          </button>
        );
      })}
    </>
  );
}
