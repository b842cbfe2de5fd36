// Reads reward codes from the lines of a file, as editors, spreadsheets and shops save them.

const MAX_LENGTH = 500;

/** What another encoding than UTF-8 leaves in a text that was read as UTF-8. */
const MISREAD = /[\p{Cs}\uFFFD]|(?!\t)\p{Cc}/u;

/** A line's one cell, with or without quotes, between the separators of empty cells. */
const ONE_CELL = /^[,;\s]*(?:=?"((?:[^"]|"")*)"|([^,;\t"][^,;\t]*))?[,;\s]*$/;

/** A long number that a spreadsheet has rounded, such as `1.23457E+11`. */
const ROUNDED = /^\d(\.\d+)?E\+\d+$/i;

/** What people head such a column with, and Excel's line that names the separator. */
const HEADING =
  /^(sep=|((coupon|discount|gift|prize|promo|reward|voucher|gutschein|rabatt)[\s_-]*)?(codes?|c[óo]digos?|coupons?|vouchers?|gutscheine?))\s*:?$/i;

interface Line {
  number: number;
  code: string;
}

/** Whether a line has something, such as a space, that no more than two of many others have. */
function oddOneOut(lines: Line[], sign: RegExp): Line | undefined {
  const odd = lines.filter(({ code }) => sign.test(code));
  return odd.length <= 2 && odd.length * 2 < lines.length ? odd[0] : undefined;
}

/** Whether the first line is a word above codes that all have one other length. */
function isWordAboveCodes([first, ...codes]: Line[]): boolean {
  const length = codes[0]?.code.length ?? 0;
  const areAlike =
    codes.length > 1 && length > 4 && codes.every(({ code }) => code.length === length);
  return areAlike && first!.code.length !== length && !/\d/.test(first!.code);
}

/** The codes in some lines, each once. A line that may be anything else is an error that names it. */
export function readCodes(given: readonly string[], name: string): string[] {
  function refuseLine(number: number, problem: string): never {
    throw new Error(`${name}, line ${number}, ${problem}`);
  }

  function readLine(text: string, number: number): Line {
    if (MISREAD.test(text)) refuseLine(number, 'is not UTF-8 text. Save the file as UTF-8.');
    if (text.length > MAX_LENGTH) refuseLine(number, `has more than ${MAX_LENGTH} characters.`);
    const cell = ONE_CELL.exec(text.replace(/\p{Cf}/gu, ''));
    if (!cell) {
      refuseLine(number, 'has several columns. Keep only the codes, or put the line in "quotes".');
    }
    const code = (cell[1]?.replaceAll('""', '"') ?? cell[2] ?? '').trim();
    if (ROUNDED.test(code)) {
      refuseLine(number, `is ${code}, a number that a spreadsheet has rounded. Export it as text.`);
    }
    return { number, code };
  }

  const lines = given
    .flatMap((text) => text.replace(/\r$/, '').split(/\r\n|\r|\n/))
    .map((text, i) => readLine(text, i + 1))
    // A top-up may bring its own heading.
    .filter(({ code }) => code && !HEADING.test(code));

  const isHeaded = oddOneOut(lines, /\p{Ll}/u) === lines[0] || isWordAboveCodes(lines);
  const stray = oddOneOut(lines, /\s/) ?? (isHeaded ? lines[0] : undefined);
  if (stray) {
    const shown = JSON.stringify(stray.code);
    refuseLine(stray.number, `is ${shown}, which looks like a heading or a note. Remove it.`);
  }
  return [...new Set(lines.map(({ code }) => code))];
}
