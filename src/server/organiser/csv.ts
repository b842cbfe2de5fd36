/** A cell's value. A `code` must be usable as it is shown, so no sign may be put before it. */
export type Value = string | number | boolean | Date | undefined | { code: string };

/** Tells a spreadsheet that the file is UTF-8. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** What a spreadsheet takes for a formula: at a cell's start, and some start cells at semicolons. */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** What it takes for a formula or a number, and so would change. */
const NOT_KEPT = /^[=+\-@]|^(0\d+|\d{12,}|\d+e\d+)$/i;

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

function cell(value: Value): string {
  if (value instanceof Date) return value.toISOString();
  if (typeof value === 'string') return quoted(value.replace(FORMULA, "$1'"));
  // After a tab, it is text. The tab does not show, and shops trim it.
  if (typeof value === 'object') {
    return quoted(NOT_KEPT.test(value.code) ? `\t${value.code}` : value.code);
  }
  return `${value ?? ''}`;
}

/** A line of headings. Any but a plain word is quoted. */
export const csvHeadings = (names: readonly string[]): string =>
  `${names.map((name) => (/^\w+$/.test(name) ? name : cell(name))).join(',')}\r\n`;

/** Rows as lines of CSV. Text stays text in a spreadsheet. */
export const csvLines = (rows: readonly Value[][]): string =>
  rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('');
