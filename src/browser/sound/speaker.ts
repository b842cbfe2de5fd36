/** A running audio context costs CPU even in silence, so it is suspended after this much of it. */
const SLEEP_MS = 2000;
/** A sound waits this long for the context to wake. Later it would belong to nothing that is seen. */
const PATIENCE_MS = 150;

/** Starts a sound in a context that is running. */
export type Sound = (audio: AudioContext) => void;

/** Every game on a page shares one context: browsers allow only a few. */
let context: AudioContext | undefined;
let users = 0;
let sleep: ReturnType<typeof setTimeout> | undefined;
let silentFrom = 0;
let waiting: { sound: Sound; since: number }[] = [];

const stillDue = () => waiting.filter(({ since }) => performance.now() - since < PATIENCE_MS);

function openContext(): AudioContext {
  const audio = new AudioContext();
  audio.onstatechange = () => {
    if (audio.state !== 'running') return;
    const due = stillDue();
    waiting = [];
    for (const { sound } of due) sound(audio);
  };
  return audio;
}

/** A share in the page's audio context, which is made on first use and closed with the last share. */
export function openSpeaker() {
  users++;
  return {
    /**
     * Wakes the context, and plays a sound that lasts `ms`. A context that is not running holds on
     * to what is started in it, and would play it all at once later. So it is given nothing.
     */
    play(this: void, sound: Sound, ms: number): void {
      // Before any gesture no browser lets a context run, and some complain of the attempt.
      if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
      context ??= openContext();
      const audio = context;
      const now = performance.now();
      // Closing the context rejects a resume that is still pending, which is no fault.
      audio.resume().catch(() => {});
      if (audio.state === 'running') sound(audio);
      else waiting = [...stillDue(), { sound, since: now }];
      silentFrom = Math.max(silentFrom, now + ms);
      clearTimeout(sleep);
      sleep = setTimeout(() => void audio.suspend(), silentFrom - now + SLEEP_MS);
    },
    close(this: void): void {
      users--;
      if (users) return;
      clearTimeout(sleep);
      void context?.close();
      context = undefined;
      silentFrom = 0;
      waiting = [];
    },
  };
}
