// What an attribute can ask for by name: theme="neon", level="spiral", attract="easy".
import { anyOf, refuse } from '../engine/core/refuse.js';
import * as themes from '../looks/themes/index.js';
import { attributeOf } from './attributes.js';

/** For each prop that takes names, what a name stands for. `undefined` if the text is no name. */
export type Names = Record<string, (text: string) => unknown>;

/** Finds one of a module's exports by its name without the prop's: `neon` is `neonTheme`. */
export function byName(prop: string, exports: object): Names {
  const entries = Object.entries(exports).map(
    ([name, value]) => [attributeOf(name.slice(0, -prop.length)), value] as const,
  );
  const values = new Map<string, unknown>(entries);
  return {
    [prop](text) {
      if (!/^[a-z-]+$/i.test(text)) return;
      return values.get(text.toLowerCase()) ?? refuse(prop, text, anyOf([...values.keys()]));
    },
  };
}

/** `attract` names one pilot, and `pilots` one a player, or `person`. A bare attribute is the usual pilot. */
export function pilotsByName(pilotNamed: (name: string | undefined) => unknown): Names {
  const toPilot = (name: string) =>
    pilotNamed(['', 'true', 'pilot'].includes(name) ? undefined : name);
  return {
    attract: (text) => text !== 'false' && toPilot(text),
    pilots: (text) =>
      text.split(/[\s,]+/).map((name) => (name === 'person' ? null : toPilot(name))),
  };
}

/** The same for a game whose pilot has one strength. */
export const onlyPilot = (makePilot: () => unknown): Names =>
  pilotsByName((name) => (name ? refuse('A pilot', name, '"pilot" or "person"') : makePilot()));

/** The names that every game takes. */
export const themesByName: Names = byName('theme', themes);
