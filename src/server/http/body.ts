import { createBudget } from '../budget.js';
import { Refusal } from '../refusal.js';
import type { Incoming } from './messages.js';

/** A body of up to this many bytes is always read. A longer one needs room in the process. */
const SMALL_BYTES = 64_000;

/** A page gives up sooner. */
const READ_MS = 30_000;

const takeRoom = createBudget(16_000_000, 8_000_000);

const unreadable = () =>
  new Refusal(
    'bad-request',
    'The body cannot be read. Mount the handler ahead of any body parser.',
  );

/**
 * Reads a body no further than the limit, whatever length it states, and does some work with it.
 * Its room is held until the work ends. `onLarge` may refuse one that needs room, and else gives the
 * network whose room it takes.
 */
export async function withBody<Result>(
  request: Incoming,
  maxBytes: number,
  onLarge: () => string,
  work: (text: string) => Promise<Result>,
): Promise<Result> {
  const tooLarge = () => new Refusal('too-large', `A request has at most ${maxBytes} bytes.`);
  if (Number(request.headers.get('Content-Length')) > maxBytes) throw tooLarge();
  if (request.bodyUsed) throw unreadable();
  const reader = request.body?.getReader();
  let roomBytes = SMALL_BYTES;
  let network: string | undefined;
  let release: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooSlow = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new Refusal('unavailable', 'The body came too slowly.')),
      READ_MS,
    );
  });

  async function read(): Promise<string> {
    const decoder = new TextDecoder();
    let text = '';
    for (let bytes = 0; bytes <= maxBytes;) {
      // Room grows with what has come, so a body that stalls holds little.
      if (bytes > roomBytes) {
        network ??= onLarge();
        release?.();
        roomBytes = Math.min(2 * bytes, maxBytes);
        release = await takeRoom({ bytes: roomBytes, network }, 0);
      }
      const next = reader?.read().catch(() => Promise.reject(unreadable()));
      const { value } = (await Promise.race([next, tooSlow])) ?? {};
      if (!value) return text + decoder.decode();
      bytes += value.length;
      text += decoder.decode(value, { stream: true });
    }
    throw tooLarge();
  }

  try {
    return await work(await read().finally(() => clearTimeout(timer)));
  } finally {
    release?.();
  }
}
