'use client';
import { useEffect, useRef } from 'react';
import type { Shared } from '../session/context.js';
import { attempt, reportError } from '../session/errors.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../session/settings.js';
import { useDownload } from './useDownload.js';

const downloadRuntime = () => import('../runtime/index.js');

/**
 * The runtime once it has been downloaded, or the error in the props: the one that kept the session
 * from being made, or a bad setting. An error is reported once, however often it is found again.
 */
export function useRuntime(made: Session | Error, settings: Settings): Shared['runtime'] | Error {
  const session = made instanceof Error ? undefined : made;
  const runtime = useDownload(downloadRuntime, session);
  const error = session
    ? attempt(() => runtime?.checkSettings(session.store.getState().frame, settings))
    : (made as Error);

  const reported = useRef<string>(undefined);
  useEffect(() => {
    if (error && error.message !== reported.current) reportError(settings.onError, error);
    reported.current = error?.message;
  });
  return error ?? runtime;
}
