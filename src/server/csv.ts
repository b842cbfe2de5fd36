type Value = string | number | boolean | Date | undefined;

/** Tells a spreadsheet that the file is UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

/** What a spreadsheet takes for a formula: at a cell's start, and some start cells at semicolons. */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function cell(value: Value): string {
  if (value instanceof Date) return value.toISOString();
  if (typeof value !== 'string') return `${value ?? ''}`;
  return `"${value.replace(FORMULA, "$1'").replaceAll('"', '""')}"`;
}

/** Rows as CSV under a line of headings. Text stays text in a spreadsheet. */
export function toCsv<Column extends string>(
  columns: readonly Column[],
  rows: readonly Partial<Record<Column, Value>>[],
): string {
  const lines = rows.map((row) => columns.map((column) => cell(row[column])));
  return BYTE_ORDER_MARK + [columns, ...lines].map((line) => `${line.join(',')}\r\n`).join('');
}
