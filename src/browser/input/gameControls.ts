import { whenDownloaded } from '../../session/download.js';
import type { GameSession } from '../../session/gameSession.js';
import { keepWhile, stopAll, type Stop } from '../../session/lifetime.js';
import { listen, windowOf } from '../listen.js';
import type { Controls } from './controls.js';
import { gamepadsOf } from './gamepadsOf.js';
import { createHolds } from './holds.js';
import { attachKeyboard } from './keyboard.js';
import { attachPointer } from './pointer.js';
import { keepWheel } from './wheel.js';

/** Downloads the gamepad code once there is a gamepad. */
function awaitGamepad(controls: Controls): Stop {
  const host = windowOf(controls.root);
  let stop: Stop | undefined;

  function connect() {
    stop ??= whenDownloaded(
      () => import('./gamepad.js'),
      ({ attachGamepads }) => attachGamepads(controls),
      controls.session.report,
    );
  }

  if (gamepadsOf(host).some(Boolean)) connect();
  return stopAll(listen(host, { gamepadconnected: connect }), () => stop?.());
}

/** Lets people play a game: by keys, fingers, the mouse and gamepads. */
export function attachGameControls(root: HTMLElement, session: GameSession): Stop {
  const controls: Controls = { root, session, holds: createHolds(session) };
  return stopAll(
    attachPointer(controls),
    attachKeyboard(controls),
    keepWheel(root),
    keepWhile(
      session.screen,
      ({ away }) => !away,
      () => awaitGamepad(controls),
    ),
    controls.holds.attach(),
  );
}
