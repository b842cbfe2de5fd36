// The five short games, and three players for each.
import * as engine from '../dist/engine/index.js';

export const GAME_IDS = ['drop', 'flyer', 'match', 'memory', 'merge'];

export const SHORT_GAMES = GAME_IDS.map((id) => ({
  game: engine[id],
  pilot: engine[`${id}Pilot`],
}));

/** Repeatable random integers below a count. */
function diceFrom(seed) {
  let state = seed;
  return (count) => {
    state = (state + engine.RANDOM_STRIDE) | 0;
    return engine.drawBelow(state, count);
  };
}

/** A player who decides on one tick in so many, by chance, and keeps the same keys down meanwhile. */
function nowAndThen(ticks, player, dice) {
  let held;
  return (frame) => {
    if (dice(ticks)) return { held };
    const input = player(frame, 0);
    held = input.held;
    return input;
  };
}

/** Any one action, or a tap on any cell. */
function anything({ game, options }, dice) {
  if (game.taps) return { tap: { x: dice(options.columns), y: dice(options.rows) } };
  const actions = Object.keys(game.actions);
  const action = actions[dice(actions.length)];
  return { pressed: [action], held: game.actions[action] === 'held' ? [action] : [] };
}

/** A sloppy player decides on one tick in so many, in the games where timing is the skill. */
const SLOPPINESS = { drop: 6, flyer: 4 };
/** Random input comes about this often. */
const RANDOM_MS = 400;

/** Each makes a player for one game and seed. */
export const PLAYERS = {
  good: (id) => engine[`${id}Pilot`](),
  sloppy: (id, seed) =>
    id in SLOPPINESS
      ? nowAndThen(SLOPPINESS[id], PLAYERS.good(id), diceFrom(seed))
      : engine[`${id}Pilot`]({ strength: 'easy' }),
  random(id, seed) {
    const dice = diceFrom(seed);
    const { options, turns } = engine[id];
    const ticks = turns ? 1 : Math.max(Math.round(RANDOM_MS / options.tickMs.default), 1);
    return nowAndThen(ticks, (frame) => anything(frame, dice), dice);
  },
};

/** Plays a game to its end, and gives its store. */
export function playOut(id, player, seed) {
  const store = engine.createGameStore(engine[id], { seed });
  const pilots = [PLAYERS[player](id, seed)];
  while (!store.getState().frame.status.outcome) store.step(pilots);
  return store;
}
