'use client';
import { useEffect, useRef } from 'react';
import { reportError } from '../session/errors.js';
import type { Settings } from '../session/settings.js';

/** Reports an error that was found while rendering: once, however often it is found again. */
export function useReportedError(error: Error | undefined, onError: Settings['onError']): void {
  const reported = useRef<string>(undefined);
  useEffect(() => {
    if (error && error.message !== reported.current) reportError(onError, error);
    reported.current = error?.message;
  });
}
