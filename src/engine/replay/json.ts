import { findShareCode } from './findShareCode.js';
import { within, type ReplayLimits } from './limits.js';
import { fromShareCode } from './shareCode.js';
import { finish, type Work } from './work.js';

/** A replay is nearly all numbers. Lists, objects and strings cost far more memory a byte. */
const MAX_OPENINGS = 50_000;

/** The fields before the inputs fit in this many characters, unless a level is huge. */
const HEAD_LENGTH = 100_000;

/** The limit is on the JSON. This is room for the URL or the sentence that a share code comes in. */
const AROUND_A_CODE = 10_000;

/** A bracket alone may begin a Markdown link. */
const JSON_START = /^[\s[]*\{/;

function checkSize(text: string, limits: ReplayLimits): void {
  let bytes = text.length;
  // A character takes one to three bytes, so only a text near the limit needs counting.
  if (bytes <= limits.maxBytes && bytes * 3 > limits.maxBytes) {
    for (let i = text.search(/[\x80-\uffff]|$/); i < text.length; i++) {
      const unit = text.charCodeAt(i);
      const isSurrogate = unit >> 11 === 0x1b;
      if (unit > 0x7f) bytes += unit > 0x7ff && !isSurrogate ? 2 : 1;
    }
  }
  within(limits, 'maxBytes', 'size in bytes', bytes);
}

/** Refuses JSON that would take far more memory than its length. */
export function checkOpenings(json: string): void {
  let count = 0;
  for (const opening of '[{"') {
    for (let at = json.indexOf(opening); at >= 0; at = json.indexOf(opening, at + 1)) {
      count++;
      if (count > MAX_OPENINGS) {
        throw new Error(`The replay has too many brackets and quotes: over ${MAX_OPENINGS}.`);
      }
    }
  }
}

/** The kit writes the ticks before the inputs, so a replay that is too long need not be parsed. */
function checkStatedTicks(json: string, limits: ReplayLimits): void {
  const [, ticks = 0] = /"ticks": ?(\d+),\s*"inputs"/.exec(json.slice(0, HEAD_LENGTH)) ?? [];
  within(limits, 'maxTicks', 'number of ticks', Number(ticks));
}

/** How many bytes of JSON a text stands for, going by what a share code states. */
export function statedSize(text: string): number {
  const code = JSON_START.test(text) ? undefined : findShareCode(text);
  return Math.max(text.length, Number(code?.size ?? 0));
}

/** Whether a text stands for more than so many bytes of JSON. */
export const isLongerThan = (text: string, bytes: number): boolean =>
  text.length > bytes || statedSize(text) > bytes;

/** The data in a JSON text or in a text with a share code, not yet checked. */
export function* readJsonInSteps(text: string, limits: ReplayLimits): Work<unknown> {
  const mayHoldCode = text.length <= limits.maxBytes + AROUND_A_CODE && !JSON_START.test(text);
  const code = mayHoldCode ? findShareCode(text) : undefined;
  if (!code) checkSize(text, limits);
  // `trim` also drops a byte order mark.
  const json = code ? yield* fromShareCode(code, limits) : text.trim();
  if (!json) throw new Error('The replay is empty.');
  yield;
  checkStatedTicks(json, limits);
  checkOpenings(json);
  yield;
  try {
    return JSON.parse(json);
  } catch (cause) {
    if (code) throw new Error("The replay's share code is damaged: it holds no JSON.", { cause });
    const detail = json.startsWith('{')
      ? `: ${(cause as Error).message}`
      : ', and if it is a share code, its beginning is missing or damaged.';
    throw new Error(`The replay is not valid JSON${detail}`, { cause });
  }
}

/** `readJsonInSteps`, all at once. */
export const readJson = (text: string, limits: ReplayLimits): unknown =>
  finish(readJsonInSteps(text, limits));
