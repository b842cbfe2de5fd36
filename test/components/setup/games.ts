/** Rules for a snake that eats on its first tick. */
export const hungry = { level: 'oo@*........\n............\n............', seed: 1 };

/** Rules for a snake that eats on its first tick, and dies on its second. */
export const doomed = { level: 'oo@*\n....\n....\n....', seed: 1 };

/** Rules for a snake that neither eats nor dies for as long as it goes straight. */
export const endless = { level: 'oo@.....\n........\n.......*', edges: 'wrap', seed: 1 };

/** A pilot that does nothing. */
export const idle = () => ({});

export const headingOf = (game, player = 0) => game.frame().state.snakes[player].heading;

export const planeOf = (game) =>
  game.frame().sprites.find(({ tile }) => tile === 'plane' || tile === 'ghost');

/** The kinds of event on the last tick. */
export const eventsOf = (game) => game.frame().events.map(({ type }) => type);
