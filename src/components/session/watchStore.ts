import { sameValue } from '../../engine/core/sameValue.js';
import type { Stop } from '../../browser/listen.js';
import type { Session } from './session.js';

const COUNTDOWN = 3;

/** Turns changes in the store into the overlay's state and a site's callbacks, once each. */
export function watchStore(session: Session): Stop {
  const { store, overlay, settings, notify } = session;
  return store.subscribe(({ frame, phase, piloted }, before) => {
    const { scores, outcome, winners } = frame.status;
    const ticked = frame.tick === before.frame.tick + 1;
    // Taken first, since any callback may restart the game.
    const result = ticked && outcome && { scores, outcome, winners, replay: store.getReplay() };

    if (phase !== before.phase) {
      const counts = before.phase === 'paused' && phase === 'playing' && session.humans().length;
      const countdown = counts && !settings().controls?.stepMode ? COUNTDOWN : 0;
      const { best } = overlay.getState();
      const top = result ? Math.max(0, ...scores.filter((_, player) => !piloted[player])) : 0;
      overlay.setState({
        countdown,
        seed: undefined,
        best: Math.max(best, top),
        newBest: top > best && best > 0,
      });
      if (result) session.ended();
      if (before.phase === 'ready' && phase === 'playing') notify(settings().onStart);
    }
    if (!ticked) return;
    for (const event of frame.events) notify(settings().onEvent, event);
    if (!sameValue(scores, before.frame.status.scores)) notify(settings().onScore, scores);
    if (result) notify(settings().onGameOver, result);
  });
}
