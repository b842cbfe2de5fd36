import type { Status } from '../../engine/core/frame.js';
import type { Shared } from '../session/context.js';

/** The score line: one entry a player, or none in a game without a score. */
export const scoreTexts = ({ art, label }: Shared, { scores }: Pick<Status, 'scores'>): string[] =>
  art.scoreless
    ? []
    : scores.map((score, player) =>
        label(scores.length > 1 ? 'playerScore' : 'score', { score, player: player + 1 }),
      );

/** The stats that have a value, each with its text. A stat whose label is empty is left out. */
export const statTexts = ({ label }: Shared, { stats }: Status) =>
  Object.entries(stats).flatMap(([name, value]) => {
    const text = value !== undefined && label(name, { value });
    return text ? [{ name, value, text }] : [];
  });
