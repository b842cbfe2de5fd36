import { sameValue } from '../../engine/core/sameValue.js';
import { readReplay } from '../../engine/replay/open.js';
import { resumeInSteps } from '../../engine/replay/resume.js';
import { finish } from '../../engine/replay/work.js';
import type { Flow } from '../flow.js';
import { stopAll, type Stop } from '../lifetime.js';
import { runInSlices } from '../slices.js';
import type { Page, SessionCore } from '../session.js';
import type { Slot } from './slot.js';

/** Continues the game that a site gives as `resume`. */
export function resume({ game, store, screen, fail }: SessionCore, saved: unknown): Stop {
  const work = resumeInSteps(saved, game, {}, screen.getState().options);
  return runInSlices(work, ({ frame, recording }) => store.load(frame, recording), fail);
}

/** Saves a person's unfinished game whenever it may be left, and brings a saved one back if `restores`. */
export function autoSave(session: SessionCore, flow: Flow, slot: Slot, page: Page): Stop {
  const { store } = session;
  // The first frame's seed is 0 unless the site gave one.
  const { game, options, seed: givenSeed } = store.getInitialState().frame;
  let stopped = false;
  /** Whether the stored game has turned out not to play. It is then kept as it is. */
  let unplayable = false;

  /** It throws for a replay that cannot be read, which keeps that replay from being overwritten. */
  const read = (stored: Record<string, unknown>) => readReplay(stored.replay, game, {});

  /** With `autoStart`, a game may be some ticks old before storage answers. */
  function isUntouched() {
    const { phase } = store.getState();
    if (phase === 'ready') return true;
    const idle = store.getReplay().inputs.every((changes) => !changes.length);
    return !!session.settings().autoStart && phase === 'playing' && idle;
  }

  function restore(stored: Record<string, unknown> | undefined): undefined {
    if (!stored || stopped || !isUntouched()) return;
    const { replay, recorded } = read(stored);
    if (!sameValue(recorded, options) || (givenSeed && `${givenSeed}` !== `${replay.seed}`)) return;
    try {
      const { frame, recording } = finish(resumeInSteps(replay, game, {}, options));
      store.load(frame, recording);
    } catch (error) {
      unplayable = true;
      throw error;
    }
    if (Array.isArray(stored.piloted)) store.setState({ piloted: stored.piloted.map(Boolean) });
  }

  function save() {
    const { frame, phase, piloted } = store.getState();
    if (!frame.tick || phase === 'over' || !flow.humans().length) return;
    const replay = store.getReplay();
    slot.update((stored) => {
      if (stored) read(stored);
      read({ replay }); // A game past the limits could never be read back, nor replaced.
      return unplayable ? undefined : { replay, piloted };
    });
  }

  /** Another tab may since have saved a game of its own, which stays. */
  const forget = (seed: unknown) =>
    slot.update((stored) =>
      stored && !unplayable && read(stored).replay.seed === seed ? null : undefined,
    );

  if (!session.settings().resume) slot.update(restore);
  return stopAll(
    store.subscribe(({ frame, phase }, before) => {
      const abandoned = frame.tick < before.frame.tick;
      if (abandoned || (phase === 'over' && before.phase !== 'over')) forget(before.frame.seed);
      else if (phase === 'paused' && before.phase === 'playing') save();
    }),
    page.onLeave(save),
    save,
    () => (stopped = true),
  );
}
