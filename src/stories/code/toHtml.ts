import { attributeOf, tagOf, textOf } from '../../elements/attributes.js';
import { exportOf, LANGUAGES } from './exports.js';
import { indent, LINE, literal, type Needs } from './literal.js';
import { spreads } from './written.js';

/** Where the scripts are in the package. The Storybook serves them from there too. */
export const SCRIPTS = 'grid-arcade/dist/standalone';

/** The address of the script that defines a game's tag. */
export const scriptOf = (id: string) => `${SCRIPTS}/${id}.js`;

/** JSON is easier to read between single quotes. */
function quoted(text: string) {
  const safe = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return safe.includes('"') ? `'${safe.replaceAll("'", '&#39;')}'` : `"${safe}"`;
}

/** A built-in theme or level goes by its short name: `neonTheme` is `neon`. */
function attribute(prop: string, value: unknown) {
  const name = exportOf(value)?.name.slice(0, -prop.length);
  const text = name ? attributeOf(name) : textOf(value)!;
  if (value === true) return attributeOf(prop);
  return `${attributeOf(prop)}=${quoted(text.includes('\n') ? `\n${indent(text)}\n` : text)}`;
}

function element(tag: string, props: object) {
  const attributes = Object.entries(props)
    .filter(([, value]) => value !== undefined)
    .map(([prop, value]) => attribute(prop, value));
  const line = [tag, ...attributes].join(' ');
  const fits = line.length <= LINE && !line.includes('\n');
  return `<${fits ? line : `${tag}\n${indent(attributes.join('\n'))}\n`}></${tag}>`;
}

/** No attribute can say "this built-in theme, but with my logo". A property can. */
function themeScript(tag: string, theme: object) {
  const needs: Needs = { names: new Set(), definitions: new Set() };
  const code = literal(theme, needs);
  const lines = [
    `const { ${[...needs.names].join(', ')} } = GridArcade;`,
    `document.querySelector('${tag}').theme = ${code};`,
  ];
  return `<script type="module">\n${indent(lines.join('\n'))}\n</script>`;
}

/** A component's props, as plain data. */
type Props = { theme?: object; labels?: object };

/** The translation that some labels build on, and what they add to it. */
function languageOf(labels?: object) {
  const { base = labels, own } = (labels && spreads.get(labels)) ?? {};
  const lang = Object.keys(LANGUAGES)
    .find((name) => LANGUAGES[name] === base)
    ?.replace(/[A-Z]/, '-$&');
  return { lang, labels: lang ? own : labels };
}

function markup(tag: string, props: Props) {
  const { theme } = props;
  const extendsTheme = theme && spreads.has(theme);
  const attributes = {
    ...props,
    ...languageOf(props.labels),
    theme: extendsTheme ? undefined : theme,
  };
  return [element(tag, attributes), ...(extendsTheme ? [themeScript(tag, theme)] : [])];
}

/** Some lines as a whole page. Without the viewport, a phone would show it at a desktop's width. */
export const toPage = (title: string, body: string) => `<!doctype html>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${title}</title>
${body}`;

/** The lines that put a game on a page without React, and under it a leaderboard if that has props. */
export function toHtml(id: string, props: Props, leaderboard?: Props): string {
  const { lang } = languageOf(props.labels);
  const scripts = [scriptOf(id), ...(lang ? [`${SCRIPTS}/languages/${lang}.js`] : [])];
  return [
    ...scripts.map((src) => `<script src="${src}"></script>`),
    ...markup(tagOf(id), props),
    ...(leaderboard ? markup(tagOf('leaderboard'), leaderboard) : []),
  ].join('\n');
}
