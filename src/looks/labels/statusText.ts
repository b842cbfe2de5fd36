import type { Frame } from '../../engine/core/frame.js';
import type { Status } from '../../engine/core/status.js';
import type { Figures, Line, Timer } from '../figures.js';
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

/** A line in words. */
export const lineText = (label: Label, { label: name, values }: Line) => label(name, values);

/** The rules that the ready screen lists. The goal comes first. */
export function rulesOf(frame: Frame, art: Figures): Line[] {
  const goal = art.goal?.(frame.options);
  const toWin = goal && { label: 'goal', values: { goal }, icon: art.icons?.score };
  return [toWin, ...(art.rules?.(frame) ?? [])].filter((line) => !!line);
}

/** How a game ended: a headline and, where it adds something, the cause. */
export function endingOf(
  frame: Frame,
  { art, pilots }: { art: Figures; pilots: readonly unknown[] },
): { headline: Line; cause?: Line } {
  const { outcome = 'lost', scores, winners } = frame.status;
  const people = [...scores.keys()].filter((player) => !pilots[player]);
  const you = people.length === 1 ? people[0] : undefined;
  const given = art.cause?.(frame, you);
  const cause = typeof given === 'string' ? { label: given } : given;
  // Alone against the clock there is nobody to win against.
  if (cause?.label === 'timeUp' && scores.length === 1) return { headline: cause };

  const [winner] = winners;
  if (winner === undefined || winners.length > 1) return { headline: { label: outcome }, cause };
  if (scores.length > 1 && you === undefined) {
    return { headline: { label: 'winner', values: { player: winner + 1 } }, cause };
  }
  return { headline: { label: pilots[winner] ? 'pilotWins' : outcome }, cause };
}
