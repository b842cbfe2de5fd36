import type { Pilot } from '../engine/core/frame.js';
import { sameValue } from '../engine/core/sameValue.js';
import { createGameStore } from '../engine/store/store.js';
import { after, keepUp, stopAll, type Readable, type Stop } from './lifetime.js';
import type { ScreenState } from './screen.js';
import type { Demo, SessionCore } from './core.js';

/** The demo comes back when a finished game has been left alone for this long. */
const RETURN_MS = 12_000;

/** Lets the `attract` pilot play game after game, on a store of its own. */
function playDemo({ game, store: own, inputs, settings }: SessionCore): Stop {
  const { options, status } = own.getState().frame;
  const store = createGameStore(game, options, { records: false });
  const pilot: Pilot = (frame, player) => settings().attract?.(frame, player) as ReturnType<Pilot>;
  store.start();
  inputs.setState({ demo: { store, pilots: status.scores.map(() => pilot) }, demoStatus: status });
  return stopAll(
    store.onTick(({ status }) => {
      if (status.outcome) store.restart();
      else if (!sameValue(status, inputs.getState().demoStatus)) {
        inputs.setState({ demoStatus: status });
      }
    }),
    () => inputs.setState({ demo: undefined, demoStatus: undefined }),
  );
}

/** Plays a tick of the demo. One that fails stops, and is no reason to keep a visitor from playing. */
export function stepDemo({ report }: SessionCore, { store, pilots }: Demo): void {
  try {
    store.step(pilots);
  } catch (error) {
    store.pause();
    report(error);
  }
}

/** Brings the demo back after a game. What a site or a contest shows at the end stays, with the demo behind it. */
function awaitReturn(core: SessionCore, screen: Readable<ScreenState>, reset: () => void): Stop {
  let stopDemo: Stop | undefined;
  const stopWaiting = after(RETURN_MS, () => {
    const { ending, attempt } = screen.getState();
    if (ending || attempt) stopDemo = playDemo(core);
    else reset();
  });
  return stopAll(stopWaiting, () => stopDemo?.());
}

/** Shows the demo while nobody plays, unless the visitor has asked for less motion. */
export function runDemo(core: SessionCore, screen: Readable<ScreenState>, reset: () => void): Stop {
  return keepUp(
    screen,
    ({ settings, still, phase, options }) => !!settings.attract && !still && { phase, options },
    (wanted) => {
      if (!wanted) return;
      if (wanted.phase === 'ready') return playDemo(core);
      if (wanted.phase === 'over') return awaitReturn(core, screen, reset);
    },
  );
}
