import { exportOf, publicExports } from './exports.js';
import { spreads, writings } from './written.js';

/** A value that is longer than this goes on several lines. */
export const LINE = 76;

/** What a piece of code needs above it: the kit's exports by name, and whole sources. */
export interface Needs {
  names: Set<string>;
  definitions: Set<string>;
}

/** Indents each line by two spaces. */
export const indent = (text: string) => text.replace(/^(?=.)/gm, '  ');

function stringLiteral(text: string) {
  const escaped = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"');
  if (!text.includes('\n')) return `'${escaped.replaceAll("'", "\\'")}'`;
  // Only levels and stylesheets have several lines, and indentation means nothing in either.
  const margin = /^ *(?=\S)/m.exec(text)?.[0] ?? '';
  const lines = text.replace(RegExp(`^${margin}`, 'gm'), '').trim();
  return `\`\n${indent(lines.replace(/[`\\]|\$(?={)/g, '\\$&'))}\n\``;
}

function enclose(open: string, items: string[], close: string) {
  const line = `${open}${items.join(', ')}${close}`;
  if (line.length <= LINE && !line.includes('\n')) {
    return items.length ? line : line.replace(/ /g, '');
  }
  return `${open.trim()}\n${indent(items.join(',\n'))},\n${close.trim()}`;
}

/** A value as TypeScript. The kit's own values go by their names, which are added to `needs`. */
export function literal(value: unknown, needs?: Needs): string {
  const known = writings.get(value);
  const code = known?.code ?? exportOf(value)?.name;
  if (code) {
    const words = code.replace(/'.*?'|\.\w+/g, '').split(/\W/);
    for (const { name } of publicExports) if (words.includes(name)) needs?.names.add(name);
    if (known?.definition) needs?.definitions.add(known.definition);
    return code;
  }
  if (typeof value === 'string') return stringLiteral(value);
  if (typeof value !== 'object' || !value) return String(value);
  if (Array.isArray(value)) {
    const items = value.map((item) => literal(item, needs));
    return enclose('[', items, ']');
  }
  const { base, own = value } = spreads.get(value) ?? {};
  const fields = Object.entries(own).map(
    ([key, field]) => `${/^[a-z]\w*$/i.test(key) ? key : literal(key)}: ${literal(field, needs)}`,
  );
  if (base) fields.unshift(`...${literal(base, needs)}`);
  return enclose('{ ', fields, ' }');
}
