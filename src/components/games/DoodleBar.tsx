'use client';
import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { findKey, isShortcut } from '../../browser/input/keys.js';
import { listen } from '../../browser/listen.js';
import { canShare, savePicture, savesBySharing } from '../../browser/savePicture.js';
import type { GameSession } from '../../session/gameSession.js';
import type { Stop } from '../../session/lifetime.js';
import { useScreen, useShared } from '../context.js';
import { IconButton, SHARE } from '../parts/IconButton.js';
import { SavedPicture } from './SavedPicture.js';

const DOWNLOAD = 'M12 3v12m-5-5 5 5 5-5M4 21h16';
const FOLDER = 'M3 5h6l2 3h10v11H3z';

/** Saving changes no frame, so it is not an action and has a key of its own. */
const SAVE_KEY = 'KeyV';

const sharesApart = () => canShare() && !savesBySharing();
const neverChanges = () => () => {};

/** Saves on its key, and goes on after a click on the paused picture, which no screen covers. */
function attachShortcuts(part: HTMLElement, session: GameSession): Stop {
  const root = part.closest('.ga') ?? undefined;
  return listen(root, {
    keydown(event) {
      const { code, target, repeat } = event;
      if (code !== SAVE_KEY || repeat || isShortcut(event)) return;
      const isForGame = target === root || (target as Element).matches('button');
      if (!isForGame || findKey(session, code)) return;
      event.preventDefault();
      void savePicture(session, part, savesBySharing());
    },
    click({ target }) {
      if ((target as Element).closest('.ga-view')) session.verbs.resume();
    },
  });
}

/** The doodle's part of the bar: it says that the pen is paused, and saves, shares and opens pictures. */
export function DoodleBar() {
  const { session, label, focus } = useShared();
  const { phase, hasOtherGame } = useScreen(({ phase, hasOtherGame }) => ({ phase, hasOtherGame }));
  const part = useRef<HTMLDivElement>(null);
  const hasShareButton = useSyncExternalStore(neverChanges, sharesApart, () => false);
  useEffect(() => attachShortcuts(part.current!, session), [session]);

  const [picture, setPicture] = useState<string>();

  async function save(isShared: boolean) {
    // In play, Space must go back to lifting the pen, and not press the button again.
    if (phase === 'playing') focus();
    const toHold = await savePicture(session, part.current!, isShared);
    if (toHold) session.verbs.pause();
    setPicture(toHold);
  }

  const isPaused = phase === 'paused';
  return (
    <div ref={part} className="ga-doodle-bar">
      {isPaused && <b className="ga-paused">{label('paused')}</b>}
      {isPaused && hasOtherGame && (
        <IconButton name={label('otherGame')} path={FOLDER} onClick={session.openOtherGame} />
      )}
      {hasShareButton && (
        <IconButton name={label('share')} path={SHARE} onClick={() => void save(true)} />
      )}
      <IconButton
        name={label('save')}
        path={DOWNLOAD}
        onClick={() => void save(savesBySharing())}
      />
      {picture && <SavedPicture src={picture} onClose={() => setPicture(undefined)} />}
    </div>
  );
}
