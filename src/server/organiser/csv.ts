/** A cell's value. A `code` must be usable as it is shown, so no sign may be put before it. */
export type Value = string | number | boolean | Date | undefined | { code: string };

/** Tells a spreadsheet that the file is UTF-8. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** What a spreadsheet takes for a formula: at a cell's start, and some start cells at semicolons. */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

const MONTH =
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t(ember)?)?|oct(ober)?|nov(ember)?|dec(ember)?';

/** What it takes for a formula, a number or a date, and so would change. A short whole number stays as it is. */
const NOT_KEPT = new RegExp(
  `^[=+\\-@]|^(?![1-9]\\d{0,10}$)\\P{L}*((\\de|${MONTH})\\P{L}*)?$`,
  'iu',
);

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
