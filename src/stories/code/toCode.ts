import { publicExports } from './exports.js';
import { indent, LINE, literal, type Needs } from './literal.js';

function attribute(name: string, value: unknown, needs: Needs) {
  const code = literal(value, needs);
  if (value === true) return name;
  return /^'[^"&\\]*'$/.test(code) ? `${name}="${value}"` : `${name}={${code}}`;
}

function element(component: string, props: object, needs: Needs) {
  needs.names.add(component);
  const attributes = Object.entries(props)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => attribute(name, value, needs));
  const line = `<${[component, ...attributes].join(' ')} />`;
  const fits = line.length <= LINE && !line.includes('\n');
  return fits ? line : `<${component}\n${indent(attributes.join('\n'))}\n/>`;
}

/** One import a module, with the names that pasted sources have imported among them. */
function importLines({ names, definitions }: Needs) {
  const pasted = [...definitions].join('').match(/(?<=^import .*{).*(?=} from 'grid-arcade)/gm);
  const all = [...new Set([...names, ...(pasted?.join().match(/\w+/g) ?? [])])].sort();
  const isValue = (name: string) => publicExports.some((each) => each.name === name);
  const isFrom = (from: string, name: string) =>
    publicExports.some((each) => each.name === name && each.from === from) ||
    [...definitions].some((source) =>
      RegExp(`^import .*\\b${name}\\b.*'${from}'`, 'm').test(source),
    );
  return ['grid-arcade', 'grid-arcade/engine'].flatMap((from) => {
    const own = all.filter((name) => isFrom(from, name));
    const list = own.map((name) => (isValue(name) ? name : `type ${name}`)).join(', ');
    return list ? `import { ${list} } from '${from}';` : [];
  });
}

/** What can stand beside a component: a stylesheet, and a leaderboard with these props. */
interface Beside {
  css?: string;
  leaderboard?: object;
}

/** A whole module that renders one of the kit's components with these props. */
export function toCode(
  component: string,
  props: object,
  { css, leaderboard }: Beside = {},
): string {
  const needs: Needs = { names: new Set(), definitions: new Set() };
  const elements = [
    ...(css ? [`<style>{${literal(css)}}</style>`] : []),
    element(component, props, needs),
    ...(leaderboard ? [element('Leaderboard', leaderboard, needs)] : []),
  ];
  const jsx = elements.length > 1 ? `<>\n${indent(elements.join('\n'))}\n</>` : elements[0]!;
  const body = jsx.includes('\n') ? `return (\n${indent(jsx)}\n);` : `return ${jsx};`;
  return [
    [...importLines(needs), "import 'grid-arcade/styles.css';"].join('\n'),
    ...[...needs.definitions].map((source) => source.replace(/^import .*/gm, '').trim()),
    `export default function Example() {\n${indent(body)}\n}\n`,
  ].join('\n\n');
}
