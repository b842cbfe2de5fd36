import { after, retryDelay, type Stop } from '../lifetime.js';
import { isPassing, type Failure } from './ask.js';
import type { Parcel, Wallet } from './wallet.js';

/** A page without HTTPS has no locks to ask. There a game counts as left after this long a pause. */
const LEFT_AFTER_MS = 30 * 60_000;

const idOf = ({ attempt, claims }: Parcel) => `${attempt}:${claims ?? 'entry'}`;
const lockOf = (attempt: string) => `grid-arcade:attempt:${attempt}`;

/** Tells the other tabs that an attempt is being played here, until it is stopped or the page dies. */
export function holdAttempt(attempt: string): Stop {
  let release: Stop;
  const held = new Promise<void>((resolve) => (release = resolve));
  navigator.locks?.request(lockOf(attempt), () => held).catch(() => {});
  return () => release();
}

/** Whether the page that was playing a draft's game has gone. */
async function isLeft({ attempt, notBefore }: Parcel): Promise<boolean> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  if (!locks?.held) return Date.now() > notBefore + LEFT_AFTER_MS;
  return !locks.held.some(({ name }) => name === lockOf(attempt));
}

/** Sends each parcel in a wallet until the server has taken or refused it, also after a reload. */
export function createOutbox(
  wallet: Wallet,
  deliver: (parcel: Parcel) => Promise<Failure | undefined>,
) {
  const underWay = new Set<string>();
  const retries = new Map<string, { stop: Stop; failures: number }>();

  const others = (parcels: Parcel[], parcel: Parcel) =>
    parcels.filter((other) => idOf(other) !== idOf(parcel));

  function keep(parcel: Parcel) {
    wallet.change(({ parcels }) => ({ parcels: [...others(parcels, parcel), parcel] }));
  }

  async function send(parcel: Parcel) {
    const id = idOf(parcel);
    if (underWay.has(id)) return;
    const { stop, failures = 0 } = retries.get(id) ?? {};
    const retry = (inMs: number, failures: number) =>
      retries.set(id, { stop: after(inMs, () => void send(parcel)), failures });
    stop?.();
    retries.delete(id);

    const earlyMs = parcel.notBefore - Date.now();
    if (earlyMs > 0) return retry(earlyMs, failures);
    underWay.add(id);
    const failure = await deliver(parcel);
    underWay.delete(id);
    if (failure && isPassing(failure.trouble)) {
      return retry(failure.retryAfterMs ?? retryDelay(failures + 1), failures + 1);
    }
    wallet.change(({ parcels }) => ({ parcels: others(parcels, parcel) }));
  }

  async function sendIfLeft(draft: Parcel) {
    if (!(await isLeft(draft))) return;
    // Its game may have ended while the locks were asked.
    const latest = wallet.read().parcels.find((parcel) => idOf(parcel) === idOf(draft));
    if (latest) await send(latest);
  }

  return {
    /** Keeps a parcel in place of an earlier draft of it, and sends it unless it is a draft too. */
    post(this: void, parcel: Parcel) {
      keep(parcel);
      if (!parcel.isDraft) void send(parcel);
    },
    /** Sends all that is waiting, without waiting for its next turn. */
    flush(this: void) {
      for (const parcel of wallet.read().parcels) void (parcel.isDraft ? sendIfLeft : send)(parcel);
    },
  };
}
