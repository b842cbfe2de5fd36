import type { BoardOptions, Definition, Game, TileGlyph } from './game.js';
import { oneOf } from './options.js';
import { anyOf, refuse } from './refuse.js';
import { EMPTY_GLYPH } from './text.js';

const MAX_ACTIONS = 15;

function checkTiles(id: string, tiles: Record<string, TileGlyph>): void {
  const owners = new Map([[EMPTY_GLYPH, 'empty']]);
  const originals = ['empty', ...Object.keys(tiles).filter((t) => typeof tiles[t] === 'string')];
  for (const [tile, glyph] of Object.entries(tiles)) {
    const name = `${id}: tile ${tile}`;
    if (typeof glyph !== 'string') {
      if (!originals.includes(glyph?.like)) refuse(`${name}.like`, glyph?.like, anyOf(originals));
      continue;
    }
    if ([...glyph].length !== 1) refuse(name, glyph, 'one character');
    if (owners.has(glyph)) refuse(name, glyph, `a glyph that ${owners.get(glyph)} does not have`);
    owners.set(glyph, tile);
  }
}

/** Checks a game's definition and infers its types: actions, options, tiles, events and presets. */
export function defineGame<
  Options extends BoardOptions,
  State,
  Action extends string,
  Tile extends string,
  Event extends string = never,
  Preset extends string = never,
>(
  definition: Definition<Options, State, Action, Tile, Event, Preset>,
): Game<{
  options: Options;
  state: State;
  action: Action;
  tile: Tile;
  event: Event;
  preset: Preset;
}> {
  const { id, actions, tiles, options } = definition;
  if (typeof id !== 'string' || !id) refuse("A game's id", id, 'a name');
  for (const [name, part] of Object.entries({ actions, tiles, options })) {
    if (typeof part !== 'object' || !part) refuse(`${id}: ${name}`, part, 'an object');
  }
  for (const name of ['init', 'step', 'status'] as const) {
    const part: unknown = definition[name];
    if (typeof part !== 'function') refuse(`${id}: ${name}`, part, 'a function');
  }
  for (const name of new Set(['columns', 'rows', 'tickMs', ...Object.keys(options)])) {
    const option = options[name as keyof Options];
    if (!option?.check)
      refuse(`${id}: option ${name}`, option, 'declared, as by integer(20, 2, 100)');
    option.check(option.default, `${id}: the default of ${name}`);
  }
  const deliveries = Object.entries(actions);
  if (deliveries.length > MAX_ACTIONS) {
    refuse(`${id}: the number of actions`, deliveries.length, `at most ${MAX_ACTIONS}`);
  }
  for (const [action, delivery] of deliveries) {
    oneOf('queued', 'held').check(delivery, `${id}: action ${action}`);
  }
  checkTiles(id, tiles);
  return definition;
}
