import type { Status } from '../../engine/core/frame.js';
import type { Shared } from '../session/context.js';

/** How the game ended, in words. */
export const outcomeText = (
  { label }: Shared,
  { outcome = 'lost', scores, winners }: Status,
): string =>
  scores.length > 1 && winners.length === 1
    ? label('winner', { player: winners[0]! + 1 })
    : label(outcome);
