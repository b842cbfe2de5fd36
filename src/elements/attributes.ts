// How props are spelt in HTML. It has no DOM, so that the build and the playground can use it too.
import type { Game } from '../engine/core/game.js';
import { SETTINGS, type PropType } from '../session/props.js';

export { isCallback } from '../session/props.js';

/** The props of an element, each with what `typeof` may say of its value. */
export type PropTypes = Record<string, readonly PropType[]>;

/** The tag of a game or the leaderboard: `arcade-snake`. */
export const tagOf = (id: string): string => `arcade-${id}`;

/** The attribute of a prop: `storage-key` for `storageKey`. */
export const attributeOf = (prop: string): string => prop.replace(/[A-Z]/g, '-$&').toLowerCase();

/** The event of a callback: `gameover` for `onGameOver`. */
export const eventOf = (callback: string): string => callback.slice('on'.length).toLowerCase();

/** The props of a game's element: the game's rules, and every setting but the art, which is its own. */
export function propTypesOf(game: Pick<Game, 'options' | 'presets'>): PropTypes {
  const types: PropTypes = { seed: ['number', 'string'] };
  if (game.presets) types.preset = ['string'];
  for (const [name, option] of Object.entries(game.options)) {
    types[name] = (option.choices ?? [option.default]).map((value) => typeof value as PropType);
  }
  for (const [name, setting] of Object.entries(SETTINGS)) {
    if (name !== 'art') types[name] = setting.types;
  }
  return types;
}

/** The props of the dashboard's element. */
export const dashboardTypes = {
  contest: SETTINGS.contest.types,
  theme: SETTINGS.theme.types,
  onError: SETTINGS.onError.types,
} satisfies PropTypes;

/** The props of the leaderboard's element. */
export const leaderboardTypes = {
  ...dashboardTypes,
  labels: SETTINGS.labels.types,
  race: ['boolean'],
  rows: ['number'],
  live: ['boolean'],
  qr: ['string'],
} satisfies PropTypes;

/** An attribute's text for a value, or `undefined` for one with functions, which only a property takes. */
export function textOf(value: unknown): string | undefined {
  if (value === true) return '';
  if (typeof value !== 'object' && typeof value !== 'function') return String(value);
  let isData = true;
  const json = JSON.stringify(value, (_, part: unknown) => {
    isData &&= typeof part !== 'function';
    return part;
  });
  return isData ? json : undefined;
}

function parseJson(text: string, attribute: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${attribute} is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}

/** The value that an attribute's text stands for. Text that suits no type is left for the prop's check. */
export function valueOf(text: string, prop: string, types: readonly PropType[]): unknown {
  const word = text.trim();
  if (types.includes('boolean')) {
    if (['', 'true', attributeOf(prop)].includes(word.toLowerCase())) return true;
    if (word.toLowerCase() === 'false') return false;
  }
  if (types.includes('number') && word && Number.isFinite(Number(word))) {
    // Where text is allowed too, as for a seed, "007" and "1.5" are not to become numbers.
    const isPlain = Number.isSafeInteger(Number(text)) && String(Number(text)) === text;
    if (isPlain || !types.includes('string')) return Number(word);
  }
  if (types.includes('object') && /^[[{]/.test(word)) return parseJson(word, attributeOf(prop));
  return text;
}

/** Whether one letter that is missing, added or wrong, or two that are swapped, is all the difference. */
function isOneSlipApart(typed: string, meant: string): boolean {
  const at = [...typed, ''].findIndex((letter, index) => letter !== meant[index]);
  const [rest, right] = [typed.slice(at), meant.slice(at)];
  const swapped = rest.charAt(1) + rest.charAt(0) + rest.slice(2);
  return [rest.slice(1), swapped].includes(right) || [rest, rest.slice(1)].includes(right.slice(1));
}

/** Refuses a misspelt attribute. Other unknown ones may be a framework's or a browser extension's. */
export function checkSpelling(attribute: string, known: readonly string[]): void {
  if (known.includes(attribute)) return;
  const meant = known.find((each) => isOneSlipApart(attribute, each));
  if (meant) throw new Error(`The attribute ${attribute} is unknown. Did you mean ${meant}?`);
}
