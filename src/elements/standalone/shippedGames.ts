// The build puts this in place of the leaderboard's own list, which would bring every game along.
import type { Playable, shippedGames as all } from '../../components/contest/shippedGames.js';
import { pageWide } from '../../session/pageWide.js';

/** The games whose scripts the page has loaded. */
export const shippedGames = pageWide<typeof all>('games', () => ({}));

/** Lets a leaderboard play back a game's entries, also on a page that does not show that game. */
export function ship(playable: { game: { id: string } }): void {
  shippedGames[playable.game.id] = () => Promise.resolve(playable as Playable);
}
