'use client';
import { useLayoutEffect } from 'react';
import { listen, stopAll, whenLoaded, windowOf, type Stop } from '../../browser/listen.js';
import type { Session } from '../session/session.js';
import { gamepadsOf } from './gamepadsOf.js';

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

/** Lets gamepads play a game while it is in view. */
export function useGamepads(root: HTMLElement, session: Session, inView: boolean): void {
  // A layout effect, so that it ends when Suspense hides the game.
  useLayoutEffect(
    () => (inView ? awaitGamepad(root, session) : undefined),
    [root, session, inView],
  );
}
