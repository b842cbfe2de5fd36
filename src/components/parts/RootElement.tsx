'use client';
import { useId, type HTMLAttributes } from 'react';
import { useGameState } from '../hooks/useGameState.js';
import { useStylesheetCheck } from '../hooks/useStylesheetCheck.js';
import { SharedContext, type Shared } from '../session/context.js';
import { attempt } from '../session/errors.js';
import { Boundary } from './Boundary.js';

interface Props extends HTMLAttributes<HTMLDivElement> {
  shared: Shared;
  /** The labels that name and describe the element. */
  texts: [name: string, ...help: string[]];
  /** Gives an error a button. */
  onRetry?(): void;
}

/** The focusable element around the parts of a game or a replay. It shows the error that stopped them. */
export function RootElement({ shared, texts, onRetry, children, ...attributes }: Props) {
  const { session, runtime, root, attach, label } = shared;
  const phase = useGameState(session.summary, ({ phase }) => phase);
  const { error } = useGameState(session.overlay, (state) => state);
  // The root is outside the boundary, where a label that throws would unmount the page.
  const [retry, name, ...help] = ['retry', ...texts].map((text) => `${attempt(() => label(text))}`);
  const helpId = useId();
  useStylesheetCheck(root);

  return (
    <div
      tabIndex={0}
      aria-label={name}
      aria-describedby={helpId}
      {...attributes}
      ref={attach}
      className={`ga ${attributes.className ?? ''}`}
      data-game={session.store.getState().frame.game.id}
      data-phase={phase}
    >
      <p id={helpId} hidden>
        {help.join(' ')}
      </p>
      <SharedContext.Provider value={shared}>
        <Boundary error={error} onError={session.fail}>
          {runtime && <runtime.Attachments />}
          {children}
        </Boundary>
      </SharedContext.Provider>
      {error && (
        <p className="ga-error" role="alert">
          {error.message}
          {onRetry && (
            <button type="button" className="ga-button" onClick={onRetry}>
              {retry}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
