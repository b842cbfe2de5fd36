import type { Args } from 'storybook/internal/types';

/** The event by which a story tells the Controls panel what its unset props amount to. */
export const IN_FORCE = 'grid-arcade/in-force';

/** What comes with that event. */
export interface InForce {
  storyId: string;
  values: Args;
  /** The Default column, for each rule. */
  defaults: Record<string, { summary: string; detail?: string }>;
}
