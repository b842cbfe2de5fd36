'use client';
import { useEffect } from 'react';
import { listen, stopAll, whenLoaded, windowOf, type Stop } from '../listen.js';
import type { Session } from '../session/session.js';
import { gamepadsOf } from './gamepadsOf.js';
import { attachKeyboard } from './keyboard.js';

/** Downloads the gamepad code once there is a gamepad. */
function awaitGamepad(root: HTMLElement, session: Session): Stop {
  let stop: Stop | undefined;
  const connect = () =>
    (stop ??= whenLoaded(
      import('./gamepad.js'),
      ({ attachGamepads }) => attachGamepads(root, session),
      session.report,
    ));
  if (gamepadsOf(windowOf(root)).some(Boolean)) connect();
  return stopAll(listen(windowOf(root), { gamepadconnected: connect }), () => stop?.());
}

/** Connects the keyboard and gamepads. A game that is out of view takes nothing that is meant for the page. */
export function useDevices(
  root: HTMLElement | null,
  session: Session,
  pageWide: boolean,
  inView: boolean,
): void {
  useEffect(
    () => (root ? attachKeyboard(root, session, pageWide && inView) : undefined),
    [root, session, pageWide, inView],
  );
  useEffect(
    () => (root && inView ? awaitGamepad(root, session) : undefined),
    [root, session, inView],
  );
}
