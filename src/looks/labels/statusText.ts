import type { Status } from '../../engine/core/frame.js';
import type { Art } from '../art.js';
import type { Label } from './labels.js';

/** The score line: one entry a player, or none in a game without a score. */
export function scoreTexts(label: Label, art: Art, { scores }: Status): string[] {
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

/** How the game ended, in words. */
export function outcomeText(label: Label, { outcome = 'lost', scores, winners }: Status): string {
  const hasWinner = scores.length > 1 && winners.length === 1;
  return hasWinner ? label('winner', { player: winners[0]! + 1 }) : label(outcome);
}
