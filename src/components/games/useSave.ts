'use client';
import { useCallback, useEffect } from 'react';
import { useLatest } from '../hooks/useLatest.js';
import { findKey, isShortcut } from '../../browser/input/keys.js';
import { listen } from '../../browser/listen.js';
import { useShared } from '../context.js';

/** Saving changes no frame and also works in a pause, so it is not an action and has its own key. */
const SAVE_KEY = 'KeyV';

/** Saves the picture when its key is pressed, and returns a function that does the same. */
export function useSave(part: HTMLElement | null): () => void {
  const latest = useLatest(useShared());

  const save = useCallback(() => {
    const { session, label } = latest();
    const { art, theme } = session.settings();
    const { frame } = session.store.getState();
    import('../../browser/savePicture.js')
      .then(({ download, drawPicture }) =>
        download(drawPicture(frame, art, theme, part!), `${label('fileName')}.png`),
      )
      .catch(session.report);
  }, [latest, part]);

  useEffect(() => {
    const root = part?.closest('.ga') ?? undefined;
    return listen(root, {
      keydown(event) {
        const { code, target, repeat } = event;
        if (code !== SAVE_KEY || repeat || isShortcut(event)) return;
        const isForGame = target === root || (target as Element).matches('button');
        if (!isForGame || findKey(latest().session, code)) return;
        event.preventDefault();
        save();
      },
    });
  }, [latest, part, save]);

  return save;
}
