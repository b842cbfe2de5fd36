import type { Frame } from '../engine/core/frame.js';
import { sameValue } from '../engine/core/sameValue.js';
import type { GameStore } from '../engine/store/store.js';
import type { Stop } from './lifetime.js';
import type { SessionBase } from './core.js';

/** Tells the site the scores of a frame, if they are not those of the one before. */
export function notifyScores({ settings, notify }: SessionBase, frame: Frame, before: Frame): void {
  const { onScore } = settings();
  const { scores } = frame.status;
  if (onScore && !sameValue(scores, before.status.scores)) notify(onScore, scores);
}

/** Tells the site what each tick has brought: its events, a new score, the end. */
export function attachCallbacks(session: SessionBase<GameStore>): Stop {
  const { store, settings, notify } = session;
  return store.onTick((frame, before) => {
    const { scores, outcome, winners } = frame.status;
    // Taken first, since any callback may restart the game.
    const result = outcome && { scores, outcome, winners, replay: store.getReplay() };
    for (const event of frame.events) notify(settings().onEvent, event);
    notifyScores(session, frame, before);
    if (result) notify(settings().onGameOver, result);
  });
}
