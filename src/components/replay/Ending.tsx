'use client';
import type { ComponentType } from 'react';
import { useGameState } from '../hooks/useGameState.js';
import { outcomeText } from '../runtime/LaterCard.js';
import { SharedContext, useShared } from '../session/context.js';

/** The end of a replay's score bar: it shows and speaks how the game ended, before the bar's own `Buttons`. */
export function Ending({ Buttons }: { Buttons: ComponentType }) {
  const shared = useShared();
  const { session } = shared;
  const text = useGameState(session.store, ({ frame: { status } }) =>
    status.outcome ? outcomeText(shared, status) : '',
  );
  // Shown a game that has not begun, the buttons leave out Pause, which a replay has below.
  const store = { ...session.store, getState: session.store.getInitialState };
  return (
    <>
      <b className="ga-ending" role="status">
        {text}
      </b>
      <SharedContext.Provider value={{ ...shared, session: { ...session, store } }}>
        <Buttons />
      </SharedContext.Provider>
    </>
  );
}
