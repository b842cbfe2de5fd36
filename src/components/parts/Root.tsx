'use client';
import { useCallback, useId, useMemo, useRef, type ReactNode } from 'react';
import { focusGame } from '../../browser/focus.js';
import { createLabel, type Label } from '../../looks/labels/labels.js';
import type { Stop } from '../../session/lifetime.js';
import type { SortedProps } from '../../session/props.js';
import type { Session } from '../../session/session.js';
import { SharedContext } from '../context.js';
import { useGameState } from '../hooks/useGameState.js';
import { useShownEffect } from '../hooks/useShownEffect.js';
import { useTakenEvents } from '../hooks/useTakenEvents.js';
import { Boundary } from './Boundary.js';
import { ErrorBox, safely } from './ErrorBox.js';
import { classNames, type PartProps } from './part.js';

interface RootProps<Own extends Session> {
  session: Own;
  props: SortedProps;
  attach(this: void, root: HTMLElement, session: Own): Stop;
  role: string;
  /** The element's name and description. */
  texts(label: Label): [name: string, help: string];
  /** Gives an error a button. */
  onRetry?(): void;
  /** What stands outside the boundary, and so outlasts an error in a part. */
  lasting?: ReactNode;
  children: ReactNode;
}

/** The element of a game or a replay. It hands its session the props, and attaches it. */
export function Root<Own extends Session>(given: RootProps<Own>) {
  const { session, props, attach, role, texts, onRetry, lasting, children } = given;
  const { settings } = props;
  const root = useRef<HTMLDivElement>(null);
  const focus = useCallback(() => focusGame(root.current), []);
  const label = useMemo(() => createLabel(session.game.id, settings), [session, settings]);
  const shared = useMemo(
    () => ({ session, settings, label, focus }),
    [session, settings, label, focus],
  );

  useShownEffect(() => session.update(props), [session, props]);
  useShownEffect(() => attach(root.current!, session), [session, attach]);
  useTakenEvents(root, props.attributes);

  const phase = useGameState(session.screen, ({ phase }) => phase);
  const error = useGameState(session.screen, ({ error }) => error);
  const safeLabel = safely(label);
  const [name, help] = texts(safeLabel);
  const helpId = useId();
  const attributes: PartProps = props.attributes;

  function retry() {
    focus();
    onRetry?.();
  }

  return (
    <div
      role={role}
      tabIndex={0}
      lang={settings.labels?.lang}
      dir={settings.labels?.dir}
      aria-label={name}
      aria-describedby={helpId}
      {...attributes}
      ref={root}
      className={classNames('ga', attributes.className)}
      data-game={session.game.id}
      data-phase={phase}
      data-too-old={safeLabel('tooOld')}
    >
      <span id={helpId} hidden>
        {help}
      </span>
      <SharedContext.Provider value={shared}>
        {lasting}
        <Boundary error={error} onError={session.fail}>
          {children}
        </Boundary>
      </SharedContext.Provider>
      {error !== undefined && (
        <ErrorBox error={error} retry={onRetry && { label, action: retry }} />
      )}
    </div>
  );
}

/** Stands in for a game or a replay whose props are bad, and says why. */
export function Refusal(given: { error: Error; gameId?: string; attributes: PartProps }) {
  const { error, gameId, attributes } = given;
  return (
    <div {...attributes} className={classNames('ga', attributes.className)} data-game={gameId}>
      <ErrorBox error={error.message} />
    </div>
  );
}
