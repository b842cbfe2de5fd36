/** The parts of a share code, not yet checked. What a code that is cut short lacks is empty. */
export interface ShareCode {
  readonly version: number;
  /** The bytes of the JSON, in decimal digits. */
  readonly size: string;
  readonly data: string;
  readonly checksum: string;
}

/**
 * No replay packs into under 40 characters, so `saga1.2.zip` is no code. A phone's keyboard may
 * have made the first letter a capital.
 */
const CODE = /[Gg]a(\d{1,9})\.(\d{1,15})\.([\w-]{40}[\w-]*)(?:\.([\da-f]{8}))?/g;

/** All that is known of a later version's codes, and all that is left of one that is cut very short. */
const BARE_HEAD = /(?:^|[#=])ga(\d{1,9})\./;

/** A percent-encoded character, also one that a link's wrappers have encoded again. */
const PERCENT = /%(?:25){0,3}([\da-f]{2})/gi;

/**
 * What gets into a code on its way: mail's soft line break, white space and its `+` in a form,
 * the marks of a quoted reply, Markdown's backslash, and invisible characters such as a soft hyphen.
 */
const CLUTTER = /=\r?\n|[\s+>|\\\p{Cf}]+/gu;

/** Nobody mails or types a longer text, and tidying one could take a server most of a second. */
const MAX_TIDIED = 500_000;

/** A code is all ASCII, so any other byte is clutter. */
function decode(_: string, hex: string): string {
  const byte = parseInt(hex, 16);
  return byte < 0x80 ? String.fromCharCode(byte) : '';
}

const tidy = (text: string) =>
  text.replace(CLUTTER, '').replace(PERCENT, decode).replace(CLUTTER, '');

/**
 * Finds the share code in a text as people pass it on: alone or in a sentence, anywhere in a URL,
 * encoded, quoted or broken over lines.
 */
export function findShareCode(text: string): ShareCode | undefined {
  const plain = text.length > MAX_TIDIED ? text : tidy(text);
  let found: ShareCode | undefined;
  for (const [, version, size = '', data = '', checksum = ''] of plain.matchAll(CODE)) {
    // A link may show its code, or the start of it, as its text too.
    if (found && !data.startsWith(found.data) && !found.data.startsWith(data)) {
      throw new Error('The replay is a text with more than one share code. Give one of them.');
    }
    if (!found || data.length + checksum.length > found.data.length + found.checksum.length) {
      found = { version: Number(version), size, data, checksum };
    }
  }
  if (found) return found;
  const head = BARE_HEAD.exec(plain);
  return head ? { version: Number(head[1]), size: '', data: '', checksum: '' } : undefined;
}
