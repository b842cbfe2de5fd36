'use client';
import { useId, type ReactNode } from 'react';
import { CLOSE, IconButton } from '../parts/IconButton.js';
import { classNames } from '../parts/part.js';
import { useModal } from './useModal.js';

interface Props {
  title: string;
  /** A few words beside the title. */
  note?: string | false;
  /** The name of the button that closes it. */
  closeName?: string;
  className?: string;
  onClose(): void;
  children: ReactNode;
}

/** A box over the page, with a heading and a button that closes it. */
export function Dialog({ title, note, closeName = 'Close', className, onClose, children }: Props) {
  const modal = useModal(onClose);
  const titleId = useId();
  return (
    <dialog {...modal} className={classNames('ga-dialog', className)} aria-labelledby={titleId}>
      <div className="ga-dialog-head">
        <b id={titleId} className="ga-name">
          {title}
        </b>
        {note && <span className="ga-dialog-note">{note}</span>}
        <IconButton name={closeName} path={CLOSE} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
