import type { Frame } from '../engine/core/frame.js';
import { sameValue } from '../engine/core/sameValue.js';
import type { GameState } from '../engine/store/store.js';
import { cellText } from '../looks/labels/cellText.js';
import { endingOf, lineText, scoreTexts, timerText } from '../looks/labels/statusText.js';
import type { GameSession } from '../session/gameSession.js';
import { stopAll, type Stop } from '../session/lifetime.js';
import { isStepped, type ScreenState } from '../session/screen.js';
import { goneFrom } from './boards/effects.js';

/** A changing score is spoken at most this often. */
const SCORE_PAUSE_MS = 1500;

/** Writes what happens in a person's game into a live region. */
export function attachAnnouncements(region: HTMLElement, session: GameSession): Stop {
  const { store, screen, settings, label, notify } = session;
  let scoreSpokenAt = -Infinity;
  let isScoreUnspoken = false;

  function say(...sentences: (string | undefined)[]) {
    if (!session.humans().length) return;
    const text = sentences
      .filter(Boolean)
      .join('. ')
      .replace(/(\p{P})\. /gu, '$1 ');
    // The same words twice would not be spoken again.
    region.textContent = text && text === region.textContent ? `${text}.` : text;
  }

  const scores = () => scoreTexts(label, settings().art, screen.getState().status);

  function ending() {
    const { headline, cause } = endingOf(store.getState().frame, settings());
    return [lineText(label, headline), cause && lineText(label, cause)];
  }

  /** Whether the game waits after each move, which leaves time to hear of it. */
  const goesByMoves = () => session.game.turns || isStepped(screen.getState());

  /** What is under the cursor or else, between moves, what lies around the player. */
  function surroundings() {
    const { art } = settings();
    const { cursor } = screen.getState();
    const { frame } = store.getState();
    if (cursor) return cellText(label, art, frame, cursor);
    return goesByMoves() ? art.describe?.(frame, label) : undefined;
  }

  function followScreen(now: ScreenState, before: ScreenState) {
    const { phase, status, seed, notice, timers, awaitsDirection, cursor } = now;
    const gained = timers.filter(({ tile }) => !before.timers.some((old) => old.tile === tile));
    if (gained.length) say(...gained.map((timer) => timerText(label, timer)));
    if (awaitsDirection && !before.awaitsDirection) say(label('playing'), label('steerToStart'));
    if (cursor && cursor !== before.cursor) say(surroundings());
    if (seed && seed !== before.seed) say(label(seed));
    if (notice && notice !== before.notice) say(label(notice));
    if (phase === before.phase) {
      isScoreUnspoken ||= !sameValue(status.scores, before.status.scores);
      return;
    }
    isScoreUnspoken = false;
    if (phase === 'ready') say();
    else if (phase === 'over') say(...ending(), ...scores());
    else say(label(phase), phase === 'playing' ? surroundings() : undefined);
  }

  /** What a tick has named on the board, such as a bomb. What lasts is spoken with its timer. */
  function namesIn(frame: Frame, before: Frame): string[] {
    const { effects, timers } = settings().art;
    return frame.events.flatMap(({ type, x = 0, y = 0 }) => {
      const gone = effects?.[type]?.named && goneFrom({ x, y }, frame, before);
      return gone && !timers?.(frame).some(({ tile }) => tile === gone.tile)
        ? label(gone.tile)
        : [];
    });
  }

  /** Whether a tick has changed what is under the cursor, as when a card turns while a clock runs. */
  function hasChangedCell(frame: Frame, before: Frame) {
    const { cursor } = screen.getState();
    const textOf = (shown: Frame) => cursor && cellText(label, settings().art, shown, cursor);
    return textOf(frame) !== textOf(before);
  }

  // No timer: a score that has to wait is spoken on a later tick.
  function followTick(frame: Frame, before: Frame) {
    const names = frame.status.outcome ? [] : namesIn(frame, before);
    const isPlaying = store.getState().phase === 'playing';
    const isStep = isPlaying && (goesByMoves() || hasChangedCell(frame, before));
    const isScoreDue = isScoreUnspoken && performance.now() - scoreSpokenAt > SCORE_PAUSE_MS;
    if (!isStep && !isScoreDue && !names.length) return;
    say(...names, ...(isScoreUnspoken ? scores() : []), surroundings());
    if (isScoreUnspoken) scoreSpokenAt = performance.now();
    isScoreUnspoken = false;
  }

  function followUndo({ frame, phase }: GameState, before: GameState) {
    if (phase !== 'playing' || frame.tick >= before.frame.tick) return;
    say(...scores(), surroundings());
    isScoreUnspoken = false;
  }

  // Labels may be a site's functions, which may throw.
  return stopAll(
    screen.subscribe((state, before) => notify(followScreen, state, before)),
    store.subscribe((state, before) => notify(followUndo, state, before)),
    store.onTick((frame, before) => notify(followTick, frame, before)),
  );
}
