import { windowOf } from '../browser/listen.js';
import type { Labels } from '../looks/labels/labels.js';
import { resultOrError } from '../session/errors.js';
import { hint } from '../session/hint.js';
import { pageWide } from '../session/pageWide.js';

const shared = () =>
  pageWide('languages', () => ({
    translations: new Map<string, Labels>(),
    listeners: new Set<() => void>(),
  }));

/**
 * Lets every element speak the language of its `lang` attribute, or else its page's. Each
 * translation stands under its language tag, with or without the hyphen: `{ zhHans, 'nl-BE': own }`.
 */
export function addTranslations(added: Record<string, Labels>): void {
  const { translations, listeners } = shared();
  for (const [tag, labels] of Object.entries(added)) {
    translations.set(tag.replaceAll('-', '').toLowerCase(), labels);
  }
  for (const listener of listeners) listener();
}

/** Calls back when translations are added, until it is stopped. */
export function onTranslations(listener: () => void): () => void {
  shared().listeners.add(listener);
  return () => shared().listeners.delete(listener);
}

/** The language that an element stands in, also inside another's shadow root. */
function languageOf(element: Element | undefined): string | undefined {
  if (!element) return;
  const own = element.closest('[lang]')?.getAttribute('lang');
  return own ?? languageOf((element.getRootNode() as Partial<ShadowRoot>).host);
}

/** The translation that suits an element's language best: zh-TW finds `zhHant`, and de-AT finds `de`. */
export function translationFor(element: Element): Labels | undefined {
  const tag = languageOf(element)?.replaceAll('_', '-') ?? '';
  const locale = resultOrError(() => new Intl.Locale(tag).maximize());
  if (locale instanceof Error) return;
  const { language, script = '', region = '' } = locale;
  const usualRegion = new Intl.Locale(language).maximize().region ?? '';
  const names = [language + region, language + script, language, language + usualRegion];
  return names.map((name) => shared().translations.get(name.toLowerCase())).find(Boolean);
}

/** Whether an element stands in a language that it cannot speak. */
export const lacksTranslation = (element: Element): boolean =>
  !/^(en\b|en_|$)/i.test(languageOf(element) ?? '') && !translationFor(element);

/** Tells the developer of a missing translation, once all of the page's scripts have had their turn. */
export function hintAtMissingTranslation(element: Element): void {
  function check() {
    if (!lacksTranslation(element)) return;
    hint(
      `<${element.localName}> speaks English, since no translation for lang="${languageOf(element)}" ` +
        'is loaded. Add its script from standalone/languages, call addTranslations, or set lang="en".',
    );
  }

  if (element.ownerDocument.readyState === 'complete') setTimeout(check);
  else windowOf(element).addEventListener('load', check, { once: true });
}
