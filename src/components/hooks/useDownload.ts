'use client';
import { useEffect, useState } from 'react';
import type { Session } from '../session/session.js';

/**
 * What `download` gives, once it has arrived; never on the first render, which must match a
 * server's. The last value stays until the next arrives, so that a change of art stops no game.
 * A failure shows in the game's box, whose button tries again.
 */
export function useDownload<Value>(
  download: (() => Promise<Value>) | undefined,
  session: Session | undefined,
) {
  const [[from, value], arrive] = useState<[unknown?, Value?]>([]);
  useEffect(() => {
    if (!download || !session || from === download) return;
    const attempt = () => download().then((value) => arrive([download, value]), session.fail);
    void attempt();
    return session.overlay.subscribe(({ error }, before) => !error && before.error && attempt());
  }, [download, session, from]);
  return download && value;
}
