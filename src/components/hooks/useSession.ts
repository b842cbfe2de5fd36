'use client';
import { useEffect, useMemo, useRef } from 'react';
import { resultOrError, reportError } from '../../session/errors.js';
import { hintAtUnusedProps } from '../../session/unusedProps.js';
import type { SortedProps } from '../../session/props.js';
import type { Session } from '../../session/session.js';

declare const process: { env: { NODE_ENV?: string } };

/**
 * The session for these props, or the error that names the first bad one, which is reported once.
 * One session lasts for as long as `subject` does, and waits through props that are bad.
 */
export function useSession<Own extends Session>(
  subject: unknown,
  props: SortedProps,
  create: () => Own,
): Own | Error {
  const kept = useMemo(() => ({ subject, session: undefined as Own | undefined }), [subject]);
  const made = resultOrError(() => {
    const session = kept.session ?? create();
    session.check(props);
    kept.session = session;
    return session;
  });

  const reported = useRef<string>(undefined);
  useEffect(() => {
    const error = made instanceof Error ? made : undefined;
    if (error && error.message !== reported.current) reportError(props.settings.onError, error);
    reported.current = error?.message;
    if (process.env.NODE_ENV !== 'production' && !(made instanceof Error)) {
      hintAtUnusedProps(made.store.getState().frame, props);
    }
  });
  return made;
}
