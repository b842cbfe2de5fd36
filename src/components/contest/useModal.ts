'use client';
import { useRef, type SyntheticEvent } from 'react';
import { keepWheel } from '../../browser/input/wheel.js';
import { stopAll } from '../../session/lifetime.js';
import { useShownEffect } from '../hooks/useShownEffect.js';

/** The props of a `<dialog>` that is modal for as long as it is mounted, and then hands the focus back. */
export function useModal(onClose: () => void) {
  const ref = useRef<HTMLDialogElement>(null);
  useShownEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    return stopAll(keepWheel(dialog), () => dialog.close());
  }, []);

  // The event comes late, and in strict mode the dialog has been opened again by then.
  function closed({ currentTarget }: SyntheticEvent<HTMLDialogElement>) {
    if (!currentTarget.open) onClose();
  }

  return { ref, onClose: closed };
}
