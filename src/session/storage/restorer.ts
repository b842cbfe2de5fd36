import type { ReplayLimits } from '../../engine/replay/limits.js';
import type { Resumed } from '../../engine/replay/resume.js';
import { whenDownloaded } from '../download.js';
import { after, stopAll, type Stop } from '../lifetime.js';
import type { SessionCore } from '../session.js';
import { runInSlices } from '../slices.js';
import type { Terms } from '../terms.js';

/** A wait shorter than this is not worth a word. */
const QUIET_MS = 300;

/** A game to bring back. */
interface Job {
  source: unknown;
  terms: Terms;
  limits?: Partial<ReplayLimits>;
  /** Gets the game at its last tick, and may put it in the store. */
  onReady(resumed: Resumed): void;
  onRefused(error: unknown): void;
}

/** Brings back one game at a time, without holding up the page. Only this needs the replay parser. */
export function createRestorer(core: SessionCore, onIdle: () => void, autoStart: () => void) {
  const { game, store, screen, show, settings, setNotice, dropNotice } = core;
  let stopJob: Stop | undefined;

  function cancel() {
    stopJob?.();
    stopJob = undefined;
    dropNotice('waiting');
  }

  /** No game is on its way, so a new one may start by itself. */
  function rest() {
    if (!screen.getState().isRestoring) return;
    show({ isRestoring: false });
    autoStart();
  }

  function begin({ source, terms, limits = {}, onReady, onRefused }: Job) {
    cancel();
    const thenIdle =
      <Result>(hear: (result: Result) => void) =>
      (result: Result) => {
        hear(result);
        cancel();
        onIdle();
      };
    show({ isRestoring: true });
    stopJob = stopAll(
      after(QUIET_MS, () => setNotice('waiting')),
      whenDownloaded(
        () => import('./replayAgain.js'),
        ({ replayAgain }) =>
          runInSlices(
            replayAgain(source, game, terms, limits),
            thenIdle(onReady),
            thenIdle(onRefused),
          ),
        (error) => {
          // It is tried again, but `autoStart` does not wait for that.
          rest();
          core.report(error);
        },
      ),
    );
  }

  /** Puts a game in the store, paused, also where a site has said that it is not. */
  function load({ frame, recording }: Resumed) {
    const wasRunning = store.getState().phase === 'playing' || settings().paused === false;
    show({ newBest: undefined });
    store.load(frame, recording);
    if (wasRunning && store.getState().phase === 'paused') {
      core.notify(settings().onPausedChange, true);
    }
  }

  return { begin, cancel, rest, load, isBusy: () => !!stopJob };
}
