import { sameValue } from '../engine/core/sameValue.js';
import type { Stop } from './lifetime.js';
import type { SessionBase } from './session.js';

/** Tells the site what each tick has brought: its events, a new score, the end. */
export function callSiteBack({ store, settings, notify }: SessionBase): Stop {
  return store.onTick((frame, before) => {
    const { scores, outcome, winners } = frame.status;
    // Taken first, since any callback may restart the game.
    const result = outcome && { scores, outcome, winners, replay: store.getReplay() };
    for (const event of frame.events) notify(settings().onEvent, event);
    const { onScore } = settings();
    if (onScore && !sameValue(scores, before.status.scores)) notify(onScore, scores);
    if (result) notify(settings().onGameOver, result);
  });
}
