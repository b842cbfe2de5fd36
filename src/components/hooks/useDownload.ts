'use client';
import { useEffect, useReducer } from 'react';
import type { Session } from '../session/session.js';

const arrived = new WeakMap<object, unknown>();

/** What `download` gives, once it has arrived. A failure shows in the game's box, whose button tries again. */
export function useDownload<Value>(
  download: (() => Promise<Value>) | undefined,
  session: Session,
  failed: boolean,
) {
  const [, render] = useReducer(() => ({}), {});
  const value = arrived.get(download!) as Value | undefined;
  useEffect(() => {
    if (!value && !failed)
      download?.().then((value) => (arrived.set(download, value), render()), session.fail);
  }, [download, value, session, failed]);
  return value;
}
