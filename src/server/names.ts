import type { Config } from './config.js';
import { isOffensive, readingOf } from './nameFilter.js';
import { Refusal } from './refusal.js';

/** Control characters, halves of a character, the marks that turn the text around them, and spaces of no width. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00AD\u200B\u2060\uFEFF]/gu;
const VISIBLE = /[^\s\p{Mark}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** No name that is short enough once it is tidied was longer than this before. */
const MAX_TYPED_LENGTH = 2000;

/** A text as one line, with single spaces and nothing that could harm a page or a database. */
export const tidy = (text: string): string =>
  text
    .replace(/[^\S\uFEFF]/g, ' ')
    .replace(UNSAFE, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize();

/** A name from the site's sign-in, cut to fit. Its owner is asked for another if it is offensive. */
export function fitName(given: string, { limits, filterNames }: Config): string | undefined {
  const name = [...tidy(given)].slice(0, limits.nameLength).join('').trim();
  return !name || (filterNames && isOffensive(name)) ? undefined : name;
}

/** Tidies a name, and refuses one that is too long or shows nothing. */
export function checkForm(typed: string, { limits }: Config): string {
  const name = tidy(typed.slice(0, MAX_TYPED_LENGTH));
  if (typed.length > MAX_TYPED_LENGTH || [...name].length > limits.nameLength) {
    throw new Refusal('name-too-long', `A name has at most ${limits.nameLength} characters.`);
  }
  if (!VISIBLE.test(name)) throw new Refusal('name-empty', 'A name needs a visible character.');
  return name;
}

/** Tidies a name that a player typed, or refuses it. */
export async function acceptName(typed: string, config: Config): Promise<string> {
  const { filterNames, checkName = () => true } = config;
  const name = checkForm(typed, config);
  if (filterNames && isOffensive(name)) {
    throw new Refusal('name-refused', 'The name is obscene, or passes for the organiser.');
  }
  for (const form of new Set([name, readingOf(name)])) {
    if (!(await checkName(form))) {
      throw new Refusal('name-refused', 'The site does not allow this name.');
    }
  }
  return name;
}
