import { plane, snakePilot, type Game, type Kinds, type Pilot } from 'grid-arcade/engine';
import { exportsLike } from './exports.js';
import { written } from './written.js';

const ofStrength = (strength: 'easy' | 'medium') =>
  written(snakePilot({ strength }), `snakePilot({ strength: '${strength}' })`);

/** The snake's pilot at each strength, ready for "Show code". */
export const snakePilots = {
  easy: ofStrength('easy'),
  medium: ofStrength('medium'),
  hard: written(snakePilot(), 'snakePilot()'),
};

const usualPilots = new Map(
  Object.entries(exportsLike(/Pilot$/)).map(([name, makePilot]) => [
    name,
    written((makePilot as () => unknown)(), `${name}()`),
  ]),
);

/** The usual pilot of one of the kit's games, if it has one, ready for "Show code". */
export const pilotOf = <K extends Kinds>({ id }: Game<K>) =>
  usualPilots.get(`${id}Pilot`) as Pilot<K> | undefined;

/** The plane's pilot. */
export const ace = pilotOf(plane);
