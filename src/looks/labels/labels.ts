import { english } from './english.js';

/** The figures that a string may name, as in `'Score {score}'`. */
export type LabelValues = Readonly<Record<string, string | number>>;

/** A template for each plural form of a language. The first number among the values chooses. */
export type Plural = { readonly [Form in Intl.LDMLPluralRule]?: string } & {
  readonly other: string;
};

/** A template such as `'得分：{score}'`, one for each plural form, or a function of the same values. Never read as markup. */
export type LabelText = string | Plural | ((values: LabelValues) => string);

/** Strings by name. Strings for one game alone may stand under that game's id. */
export type Labels = {
  readonly [Name in keyof typeof english]?: LabelText;
} & {
  /** The language's tag, such as `'de'`. Numbers and plurals follow it, and the root gets it as `lang`. */
  readonly lang?: string;
  /** `'rtl'` for a language that is read from right to left. */
  readonly dir?: 'ltr' | 'rtl';
  readonly [name: string]: LabelText | Labels | undefined;
};

/**
 * Gives a string by name, with its values filled in. For a variant such as `instructions.auto`,
 * labels that lack it give their plain `instructions`.
 */
export type Label = (name: string, values?: LabelValues) => string;

/** Whether an entry of some labels is one string, as opposed to the strings of a game. */
export function isLabelText(entry: LabelText | Labels | undefined): entry is LabelText {
  return entry != null && (typeof entry !== 'object' || 'other' in entry);
}

/** Puts some labels on top of others, also within the strings of a game. */
export function mergeLabels(below: Labels, above: Labels): Labels {
  const entries = Object.entries(above).map(([name, entry]) => {
    const under = below[name];
    const areGames = entry && under && !isLabelText(entry) && !isLabelText(under);
    return [name, areGames ? { ...under, ...entry } : entry] as const;
  });
  return { ...below, ...Object.fromEntries(entries) };
}

/** Making these is slow, so each language's are kept. */
const formats = /* @__PURE__ */ new Map<string, [Intl.NumberFormat, Intl.PluralRules]>();

function formatsOf(lang: string) {
  if (!formats.has(lang)) {
    formats.set(lang, [new Intl.NumberFormat(lang), new Intl.PluralRules(lang)]);
  }
  return formats.get(lang)!;
}

/** Labels without a language are English, for which a page need not wait for `Intl` to start. */
function formOf(count: number, lang: string | undefined): Intl.LDMLPluralRule {
  if (!lang) return count === 1 ? 'one' : 'other';
  const [, rules] = formatsOf(lang);
  return rules.select(count);
}

function chooseForm(plural: Plural, values: LabelValues, lang: string | undefined): string {
  const count = Object.values(values).find((value) => typeof value === 'number');
  return (count === undefined ? undefined : plural[formOf(count, lang)]) ?? plural.other;
}

/** Without a language, numbers stay bare digits: the browser's own could differ from the server's. */
function fill(template: string, values: LabelValues, lang: string | undefined): string {
  return template.replace(/{(\w+)}/g, (whole, name: string) => {
    const value = values[name] ?? whole;
    if (typeof value !== 'number' || !lang) return String(value);
    const [numbers] = formatsOf(lang);
    return numbers.format(value);
  });
}

/** A game's own strings in other languages, each under its language's tag. `de` also serves `de-AT`. */
export type Translations = { readonly [lang: string]: Labels };

/** Where strings come from: a site's labels, and a game's art. */
interface LabelSources {
  labels?: Labels;
  art?: { labels?: Labels; translations?: Translations };
}

/** Looks a string up in a site's labels, then the game's own in their language and in English, then the kit's. */
export function createLabel(gameId: string, { labels, art }: LabelSources): Label {
  const lang = labels?.lang;
  const [, translated] =
    Object.entries(art?.translations ?? {}).find(([tag]) => `${lang}-`.startsWith(`${tag}-`)) ?? [];
  const sources = [labels, labels?.[gameId] as Labels, translated, art?.labels, english as Labels];
  return (name, values = {}) => {
    const [plain = name] = name.split('.');
    const text = sources.flatMap((source) => [source?.[name], source?.[plain]]).find(isLabelText);
    if (typeof text === 'function') return text(values);
    if (typeof text === 'object') return fill(chooseForm(text, values, lang), values, lang);
    return fill(String(text ?? ('value' in values ? `${name} {value}` : name)), values, lang);
  };
}

/** As `createLabel`, with more English behind the game's own. `lang` gives the language, or ''. */
export function createLabelWith(
  more: Labels,
  gameId: string,
  { labels, art }: LabelSources,
): Label {
  const own = { lang: '', ...more, ...art?.labels };
  return createLabel(gameId, { labels, art: { ...art, labels: own } });
}
