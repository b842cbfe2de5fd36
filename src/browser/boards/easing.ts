import { clamp } from '../../engine/core/clamp.js';

/** How much of a span of time has passed. One of no length is over. */
export const shareOf = (passed: number, span: number) => (span ? clamp(passed / span) : 1);

/** The value a share of the way from one to another. */
export const between = (from: number, to: number, share: number) => from + (to - from) * share;

/** The value at a time on straight lines between `[time, value]` keys, which are in order of time. */
export function keyed(time: number, ...keys: [time: number, value: number][]): number {
  const next = keys.findIndex(([at]) => at > time);
  if (next < 1) return keys.at(next)![1];
  const [[start, from], [end, to]] = [keys[next - 1]!, keys[next]!];
  return between(from, to, (time - start) / (end - start));
}
