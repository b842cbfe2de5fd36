// The browser build runs everywhere; the Node build adds worker threads, which trouble bundlers.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate/browser';
import { within, type ReplayLimits } from './limits.js';
import type { ReplayData } from './record.js';
import { checkVersion } from './version.js';
import type { Work } from './work.js';

// Browsers, workers and Node all have these, but the language's own types do not.
declare function atob(base64: string): string;
declare function btoa(binary: string): string;

/** `ga`, the format's version, and the size of the JSON in bytes. */
const HEAD = /^ga(\d{1,9})\.(?:(\d{1,15})\.)?/;

/** Characters unpacked at a time. Deflate grows at most 1,032-fold, so a slice stays under 1 MB. */
const SLICE = 1024;

/** The most characters that can yield nothing yet: a stored block of 65,535 bytes, and some slack. */
const MAX_SILENCE = 90 * SLICE;

/** A replay as a short text of letters, digits, `.`, `-` and `_`, which a URL holds as it is. */
export function toShareCode(replay: ReplayData): string {
  checkVersion(replay?.version);
  const json = strToU8(JSON.stringify(replay));
  const base64 = btoa(strFromU8(deflateSync(json), true));
  const packed = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `ga${replay.version}.${json.length}.${packed}`;
}

/** Whether a text claims to be a share code. */
export const isShareCode = (text: string): boolean => HEAD.test(text);

/** Unpacks exactly `size` bytes. It throws as soon as the data turns out to hold more. */
function* unpack(packed: string, size: number): Work<Uint8Array> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  let silence = 0;
  const inflate = new Inflate((chunk) => {
    bytes.set(chunk, filled); // Throws past the end.
    filled += chunk.length;
    silence = chunk.length ? 0 : silence + SLICE;
  });
  for (let at = 0; at < packed.length && silence <= MAX_SILENCE; at += SLICE) {
    const base64 = packed
      .slice(at, at + SLICE)
      .replaceAll('-', '+')
      .replaceAll('_', '/');
    inflate.push(strToU8(atob(base64), true), at + SLICE >= packed.length);
    yield;
  }
  if (filled < size || silence > MAX_SILENCE) throw new RangeError('The data ends early.');
  return bytes;
}

/** The JSON text inside a share code. */
export function* fromShareCode(code: string, limits: ReplayLimits): Work<string> {
  const [head, version, size = 0] = HEAD.exec(code)!;
  checkVersion(Number(version));
  within(limits, 'maxBytes', 'unpacked size in bytes', Number(size));
  try {
    return strFromU8(yield* unpack(code.slice(head.length), Number(size)));
  } catch (cause) {
    throw new Error(
      `The replay's share code is cut short or damaged: it does not unpack to the ${size} bytes that it states.`,
      { cause },
    );
  }
}
