import type { Game } from '../../engine/core/game.js';
import type { Art } from '../../looks/art.js';

/** A game with its own looks. */
export interface Playable {
  game: Game;
  art?: Art;
}

async function downloadSnake() {
  const [{ snake }, { snakeArt }] = await Promise.all([
    import('../../engine/games/snake/snake.js'),
    import('../../browser/snake/art.js'),
  ]);
  return { game: snake, art: snakeArt } as unknown as Playable;
}

async function downloadPlane() {
  const [{ plane }, { planeArt }] = await Promise.all([
    import('../../engine/games/plane/plane.js'),
    import('../../browser/plane/art.js'),
  ]);
  return { game: plane, art: planeArt } as unknown as Playable;
}

/** Downloads the kit's own games by id, for a leaderboard on a page that has no game. */
export const shippedGames: Partial<Record<string, () => Promise<Playable>>> = {
  snake: downloadSnake,
  plane: downloadPlane,
};
