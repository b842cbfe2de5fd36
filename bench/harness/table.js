/** A number for a table. A missing one is a dash. */
export const fixed = (value, digits = 2) =>
  Number.isFinite(value)
    ? value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits })
    : '–';

/** A figure, marked if it does not meet its target. */
export const judged = (text, met) => (met || text.startsWith('–') ? text : `**${text}, missed**`);

/** A ratio, marked if it is above `most`. */
export const ratio = (value, most) =>
  Number.isFinite(value) ? judged(`${fixed(value)}×`, value <= most) : '–';

/** A board and its snake, in words. */
export const sizeName = ({ columns, rows, length }) =>
  `${columns}×${rows}${length ? `, length ${fixed(length, 0)}` : ''}`;

/** A Markdown table under a caption, or nothing if it has no rows. */
export function table(caption, head, rows) {
  if (!rows.length) return '';
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return `${caption}:\n\n${lines.join('\n')}\n`;
}
