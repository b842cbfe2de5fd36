'use client';
import { useLayoutEffect, useRef } from 'react';
import type { Shared } from '../session/context.js';

/** New rules make a new session. The visitor's choices carry over to it, and so does focus. */
export function useHandOver(root: HTMLElement, { session, focus }: Shared): void {
  const last = useRef(session);
  // Read before the commit, which may remove the button that has focus.
  const hadFocus = root.matches(':focus-within');
  useLayoutEffect(() => {
    if (last.current === session) return;
    const { muted, demoStopped } = last.current.overlay.getState();
    last.current = session;
    session.overlay.setState({ muted, demoStopped });
    if (hadFocus && !root.matches(':focus-within')) focus();
  });
}
