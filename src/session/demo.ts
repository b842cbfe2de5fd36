import type { Pilot } from '../engine/core/frame.js';
import { sameValue } from '../engine/core/sameValue.js';
import { createGameStore } from '../engine/store/store.js';
import { after, keepUp, stopAll, type Stop } from './lifetime.js';
import type { SessionCore } from './session.js';

/** The demo comes back when a finished game has been left alone for this long. */
const RETURN_MS = 12_000;

/** Lets the `attract` pilot play game after game, on a store of its own. */
function playDemo({ game, screen, show, settings }: SessionCore): Stop {
  const { options, status } = screen.getState();
  const store = createGameStore(game, options, { records: false });
  const pilot: Pilot = (frame, player) => settings().attract?.(frame, player) as ReturnType<Pilot>;
  store.start();
  show({ demo: { store, pilots: status.scores.map(() => pilot) }, demoStatus: status });
  return stopAll(
    store.onTick(({ status }) => {
      if (status.outcome) store.restart();
      else if (!sameValue(status, screen.getState().demoStatus)) show({ demoStatus: status });
    }),
    () => show({ demo: undefined, demoStatus: undefined }),
  );
}

/** Brings the demo back after a game. What a site or a contest shows at the end stays, with the demo behind it. */
function awaitReturn(core: SessionCore, reset: () => void): Stop {
  let stopDemo: Stop | undefined;
  const stopWaiting = after(RETURN_MS, () => {
    const { ending, entrant } = core.screen.getState();
    if (ending || entrant?.attempt) stopDemo = playDemo(core);
    else reset();
  });
  return stopAll(stopWaiting, () => stopDemo?.());
}

/** Shows the demo while nobody plays, unless the visitor has asked for less motion. */
export function keepDemo(core: SessionCore, reset: () => void): Stop {
  return keepUp(
    core.screen,
    ({ settings, still, phase, options }) => !!settings.attract && !still && { phase, options },
    (wanted) => {
      if (!wanted) return;
      if (wanted.phase === 'ready') return playDemo(core);
      if (wanted.phase === 'over') return awaitReturn(core, reset);
    },
  );
}
