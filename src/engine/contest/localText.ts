import type { LocalText } from './protocol.js';

/** The wording for a language such as `pt-BR`: its own, that of `pt`, or else the first. */
export function inLanguage(text: LocalText, lang = 'en'): string {
  if (typeof text === 'string') return text;
  const [base = ''] = lang.split('-');
  const known = [lang, base].find((tag) => Object.hasOwn(text, tag));
  return (known === undefined ? Object.values(text)[0] : text[known]) ?? '';
}
