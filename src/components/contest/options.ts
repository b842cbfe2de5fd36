// Apart from the component, so that the tag's types need no React.
import type { StandingsOptions } from './useContest.js';

/** What a leaderboard shows and offers. */
export interface LeaderboardOptions extends StandingsOptions {
  /** `false` offers no race against a row. */
  race?: boolean;
  /** The address of the game's page, to show as a QR code. It is then a screen for onlookers, without buttons or rewards. */
  qr?: string;
}
