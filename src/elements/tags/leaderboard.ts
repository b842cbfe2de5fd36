import { Leaderboard } from '../../components/contest/Leaderboard.js';
import type { LeaderboardOptions } from '../../components/contest/options.js';
import { leaderboardTypes } from '../attributes.js';
import { node } from '../draw.js';
import { themesByName } from '../names.js';
import { define, propsElement, type Props } from '../propsElement.js';
import type { GameElementProps } from '../types.js';

/** A contest's first ranks, the ranks around the visitor's own, and their rewards. */
export type LeaderboardElement = Pick<
  Omit<GameElementProps, 'rows'> & LeaderboardOptions,
  keyof typeof leaderboardTypes
> &
  HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    'arcade-leaderboard': LeaderboardElement;
  }
}

define(
  'leaderboard',
  () =>
    class extends propsElement(leaderboardTypes, themesByName) {
      override content(props: Props) {
        return node(Leaderboard, props);
      }
    },
);
