import type { Game } from '../../engine/core/game.js';
import type { Art } from '../../looks/art.js';

/** A game with its own looks. */
export interface Playable {
  game: Game;
  art?: Art;
}

async function playable(...downloads: [game: Promise<object>, art: Promise<object>]) {
  const [game, art] = await Promise.all(downloads);
  return { game, art } as Playable;
}

/** Downloads the kit's own games by id, for a leaderboard on a page that has no game. */
export const shippedGames: Partial<Record<string, () => Promise<Playable>>> = {
  snake: () =>
    playable(
      import('../../engine/games/snake/snake.js').then(({ snake }) => snake),
      import('../../browser/snake/art.js').then(({ snakeArt }) => snakeArt),
    ),
  plane: () =>
    playable(
      import('../../engine/games/plane/plane.js').then(({ plane }) => plane),
      import('../../browser/plane/art.js').then(({ planeArt }) => planeArt),
    ),
  drop: () =>
    playable(
      import('../../engine/games/drop/drop.js').then(({ drop }) => drop),
      import('../../browser/drop/art.js').then(({ dropArt }) => dropArt),
    ),
  flyer: () =>
    playable(
      import('../../engine/games/flyer/flyer.js').then(({ flyer }) => flyer),
      import('../../browser/flyer/art.js').then(({ flyerArt }) => flyerArt),
    ),
  match: () =>
    playable(
      import('../../engine/games/match/match.js').then(({ match }) => match),
      import('../../looks/match/art.js').then(({ matchArt }) => matchArt),
    ),
  memory: () =>
    playable(
      import('../../engine/games/memory/memory.js').then(({ memory }) => memory),
      import('../../looks/memory/art.js').then(({ memoryArt }) => memoryArt),
    ),
  merge: () =>
    playable(
      import('../../engine/games/merge/merge.js').then(({ merge }) => merge),
      import('../../looks/merge/art.js').then(({ mergeArt }) => mergeArt),
    ),
};
