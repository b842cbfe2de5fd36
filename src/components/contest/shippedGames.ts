import type { Game } from '../../engine/core/game.js';
import type { Art } from '../../looks/art.js';

/** A game with its own looks. */
export interface Playable {
  game: Game;
  art?: Art;
}

/** Downloads the kit's own games by id, for a leaderboard on a page that has no game. */
export const shippedGames = {
  snake: () => import('../games/SnakeGame.js').then(({ playable }) => playable),
  plane: () => import('../games/PlaneGame.js').then(({ playable }) => playable),
  drop: () => import('../games/DropGame.js').then(({ playable }) => playable),
  flyer: () => import('../games/FlyerGame.js').then(({ playable }) => playable),
  match: () => import('../games/MatchGame.js').then(({ playable }) => playable),
  memory: () => import('../games/MemoryGame.js').then(({ playable }) => playable),
  merge: () => import('../games/MergeGame.js').then(({ playable }) => playable),
} as Partial<Record<string, () => Promise<Playable>>>;
