import type { Config } from './config.js';
import { Refusal } from './refusal.js';

/** Control characters, halves of a character, and the marks that turn the text around them. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const VISIBLE = /[^\s\p{Mark}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** No name that is short enough once it is tidied was longer than this before. */
const MAX_TYPED_LENGTH = 2000;

const tidy = (name: string) =>
  name.replace(/\s/g, ' ').replace(UNSAFE, '').replace(/ +/g, ' ').trim().normalize();

/** A name from the site's sign-in, cut to fit: its owner could not correct it here. */
export function fitName(name: string, { limits }: Config): string | undefined {
  return [...tidy(name)].slice(0, limits.nameLength).join('').trim() || undefined;
}

/** Tidies a name that a player typed, or refuses it. */
export async function acceptName(typed: string, { limits, checkName }: Config): Promise<string> {
  const name = tidy(typed.slice(0, MAX_TYPED_LENGTH));
  if (typed.length > MAX_TYPED_LENGTH || [...name].length > limits.nameLength) {
    throw new Refusal('name-too-long', `A name has at most ${limits.nameLength} characters.`);
  }
  if (!VISIBLE.test(name)) throw new Refusal('name-empty', 'A name needs a visible character.');
  if (checkName && !(await checkName(name))) {
    throw new Refusal('name-refused', 'The site does not allow this name.');
  }
  return name;
}
