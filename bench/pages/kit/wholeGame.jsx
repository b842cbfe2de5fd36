import { PlaneGame, SnakeGame } from 'grid-arcade';
import { planePilot, snakePilot } from 'grid-arcade/engine';
import { kitPage } from '../kitPage.jsx';

/** A pilot that plays while a test holds, and then lets go, so that the game ends. */
const playing = (pilot, test) => (frame, player) => (test(frame) ? pilot(frame, player) : {});

const GAMES = {
  snake: kitPage(
    SnakeGame,
    playing(snakePilot(), ({ tick }) => tick < 50),
  ),
  // The third wave is the first over another landscape.
  plane: kitPage(
    PlaneGame,
    playing(planePilot(), ({ state }) => state.wave < 3),
  ),
};

export default (root, { game, ...props }) => GAMES[game](root, props);
