'use client';
import { useEffect, useRef } from 'react';
import { useShared } from '../context.js';
import { CLOSE, IconButton } from '../parts/IconButton.js';

/** Shows the picture as an image, which every phone can save on a long press. */
export function SavedPicture({ src, onClose }: { src: string; onClose(): void }) {
  const { label } = useShared();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    if (!dialog.current!.open) dialog.current!.showModal();
  }, []);
  return (
    <dialog ref={dialog} className="ga-saved" aria-label={label('save')} onClose={onClose}>
      <b>{label('holdToSave')}</b>
      <IconButton name={label('close')} path={CLOSE} onClick={() => dialog.current!.close()} />
      <img className="ga-picture" src={src} alt={label('title')} />
    </dialog>
  );
}
