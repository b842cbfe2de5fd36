'use client';
import type { ReactNode } from 'react';
import { useShared } from '../session/context.js';

interface Props {
  title: string;
  button: string;
  onClick(): void;
  children?: ReactNode;
  /** A lesser button, under the main one. */
  other?: ReactNode;
}

/** One of the kit's own screens: a title, some lines and a button, which also gives the game the keyboard. */
export function Card({ title, button, onClick, children, other }: Props) {
  const { focus } = useShared();
  return (
    <div className="ga-card">
      <b className="ga-title">{title}</b>
      {children}
      <button type="button" className="ga-button" onClick={() => (focus(), onClick())}>
        {button}
      </button>
      {other}
    </div>
  );
}
