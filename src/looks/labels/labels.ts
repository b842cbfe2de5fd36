import { english } from './english.js';

/** The figures that a string may name, as in `'Score {score}'`. */
export type LabelValues = Readonly<Record<string, string | number>>;

/** A template such as `'得分：{score}'`, or a function of the same values. Never read as markup. */
export type LabelText = string | ((values: LabelValues) => string);

/** Strings by name. Strings for one game alone may stand under that game's id. */
export type Labels = {
  readonly [Name in keyof typeof english]?: LabelText;
} & {
  readonly [name: string]: LabelText | Labels | undefined;
};

/** Gives a string by name, with its values filled in. */
export type Label = (name: string, values?: LabelValues) => string;

/** Looks a string up in a site's labels, then the game's own, then the kit's English. */
export function createLabel(
  gameId: string,
  { labels, art }: { labels?: Labels; art?: { labels?: Labels } },
): Label {
  const texts = [labels, labels?.[gameId] as Labels, art?.labels, english as Labels];
  return (name, values = {}) => {
    const text = texts
      .map((each) => each?.[name])
      .find((t) => t !== undefined && typeof t !== 'object');
    if (typeof text === 'function') return text(values);
    const template = text ?? ('value' in values ? `${name} {value}` : name);
    return String(template).replace(/{(\w+)}/g, (whole, key: string) =>
      String(values[key] ?? whole),
    );
  };
}
