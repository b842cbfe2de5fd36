import { checkDefinition } from './checkDefinition.js';
import {
  checkPoint,
  checkSprites,
  checkState,
  checkStatus,
  checkStepResult,
} from './checkResults.js';
import type { BoardOptions, Definition, Game } from './game.js';
import { isTrusted, trustStep } from './isolation.js';

/**
 * Makes a game from its definition. It infers the types of the actions, options, tiles, events and
 * presets, and checks the definition now and what its functions return as they run.
 */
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
  checkDefinition(definition);
  const { id } = definition;
  const step: typeof definition.step = (state, context) =>
    checkStepResult(definition.step(state, context), state, id);
  return {
    ...definition,
    init: (context) => checkState(definition.init(context), `${id}: state`),
    step: isTrusted(definition) ? trustStep(step) : step,
    status: (state, options) => checkStatus(definition.status(state, options), `${id}: status`),
    sprites: (state, options) =>
      definition.sprites ? checkSprites(definition.sprites(state, options), `${id}: sprites`) : [],
    camera:
      definition.camera &&
      ((state, options) => checkPoint(definition.camera!(state, options), `${id}: camera`)),
  };
}
