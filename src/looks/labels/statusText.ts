import type { Status } from '../../engine/core/status.js';
import type { Figures, Timer } from '../figures.js';
import type { Label } from './labels.js';

/** The score line: one entry a player, or none in a game without a score. */
export function scoreTexts(label: Label, art: Figures, { scores }: Status): string[] {
  if (art.scoreless) return [];
  const name = scores.length > 1 ? 'playerScore' : 'score';
  return scores.map((score, player) => label(name, { score, player: player + 1 }));
}

/** The stats that have a value, each with its text. A stat whose label is empty is left out. */
export function statTexts(label: Label, { stats }: Status) {
  return Object.entries(stats).flatMap(([name, value]) => {
    const text = value !== undefined && label(name, { value });
    return text ? [{ name, value, text }] : [];
  });
}

/** What a timer is for, and how long it has left. */
export function timerText(label: Label, { tile, seconds }: Timer): string {
  return seconds === undefined ? label(tile) : label('timer', { name: label(tile), seconds });
}

/** How a game ended: its last status, the label of the cause, and which players were pilots. */
interface Ending {
  status: Status;
  cause?: string;
  settings: { pilots: readonly unknown[] };
}

/** Who won or lost, in words. */
function verdictOf(label: Label, { status, settings: { pilots } }: Ending): string {
  const { outcome = 'lost', scores, winners } = status;
  const [winner] = winners;
  if (winner === undefined || winners.length > 1) return label(outcome);
  const people = scores.filter((_, player) => !pilots[player]).length;
  if (scores.length > 1 && people !== 1) return label('winner', { player: winner + 1 });
  return label(pilots[winner] ? 'pilotWins' : outcome);
}

/** How the game ended, as a headline and, where it adds something, a second line with the cause. */
export function outcomeTexts(label: Label, ending: Ending): [headline: string, cause?: string] {
  const { cause, status } = ending;
  // Alone against the clock there is nobody to win against.
  if (cause === 'timeUp' && status.scores.length === 1) return [label(cause)];
  return [verdictOf(label, ending), cause && label(cause)];
}
