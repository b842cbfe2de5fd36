// The browser build runs everywhere; the Node build adds worker threads, which trouble bundlers.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate/browser';
import { stateFromSeed } from '../core/random.js';
import type { ShareCode } from './findShareCode.js';
import { within, type ReplayLimits } from './limits.js';
import type { ReplayData } from './record.js';
import { checkVersion } from './version.js';
import type { Work } from './work.js';

// Browsers, workers and Node all have these, but the language's own types do not.
declare function atob(base64: string): string;
declare function btoa(binary: string): string;

/** The version of the code, which is not that of the replay inside it. */
const CODE_VERSION = 2;

/**
 * Base64's two signs are written as `Z1` and `Z2`, and `Z` itself as `Z0`. Mail and chat leave
 * letters and digits alone, but turn `_` into italics and `--` into a dash.
 */
const ESCAPED = 'Z+/';

/** Characters unpacked at a time. Deflate grows at most 1,032-fold, so a slice stays under 200 kB. */
const SLICE = 256;

/** The most characters that can yield nothing yet: a stored block of 65,535 bytes, and some slack. */
const MAX_SILENCE = 92_000;

/** Eight hexadecimal digits. Each step of this hash can be undone, so one wrong character always shows. */
const checksumOf = (size: string, data: string) =>
  (stateFromSeed(`${size}.${data}`) >>> 0).toString(16).padStart(8, '0');

/** A replay as a short text of letters, digits and dots, which a URL holds as it is. */
export function toShareCode(replay: ReplayData): string {
  checkVersion(replay?.version);
  const json = strToU8(JSON.stringify(replay));
  const base64 = btoa(strFromU8(deflateSync(json), true)).replaceAll('=', '');
  const data = base64.replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`);
  const size = `${json.length}`;
  return `ga${CODE_VERSION}.${size}.${data}.${checksumOf(size, data)}`;
}

function base64Of({ version, size, data, checksum }: ShareCode): string {
  if (version === 1) return data.replaceAll('-', '+').replaceAll('_', '/');
  if (checksum !== checksumOf(size, data)) {
    throw new Error(
      "The replay's share code is cut short or damaged: its checksum does not match.",
    );
  }
  return data.replace(/Z([012])/g, (_, index: string) => ESCAPED[Number(index)]!);
}

/** Unpacks exactly `size` bytes. It throws as soon as the data turns out to hold more. */
function* unpack(base64: string, size: number): Work<Uint8Array> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  let silence = 0;
  const inflate = new Inflate((chunk) => {
    bytes.set(chunk, filled); // Throws past the end.
    filled += chunk.length;
    silence = chunk.length ? 0 : silence + SLICE;
  });
  for (let at = 0; at < base64.length && silence <= MAX_SILENCE; at += SLICE) {
    const slice = base64.slice(at, at + SLICE);
    // Linkers drop a `_` from the end of a version 1 code. This puts it back, and is otherwise unread.
    const padded = slice.padEnd(4 * Math.ceil(slice.length / 4), '/');
    inflate.push(strToU8(atob(padded), true), at + SLICE >= base64.length);
    yield;
  }
  if (!filled || filled < size || silence > MAX_SILENCE) {
    throw new RangeError('The data ends early.');
  }
  return bytes;
}

/** The JSON text inside a share code. */
export function* fromShareCode(code: ShareCode, limits: ReplayLimits): Work<string> {
  if (code.version !== 1 && code.version !== CODE_VERSION) {
    throw new Error(
      `The replay's share code is damaged, or from a newer version of grid-arcade: its format is version ${code.version}, and this release reads up to version ${CODE_VERSION}.`,
    );
  }
  const base64 = base64Of(code);
  const size = Number(code.size);
  within(limits, 'maxBytes', 'unpacked size in bytes', size);
  yield;
  try {
    return strFromU8(yield* unpack(base64, size));
  } catch (cause) {
    throw new Error(
      `The replay's share code is cut short or damaged: it does not unpack to the ${size} bytes that it states.`,
      { cause },
    );
  }
}
