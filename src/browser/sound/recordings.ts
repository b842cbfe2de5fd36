import type { Theme } from '../../looks/theme.js';
import { hint } from '../../session/hint.js';
import type { Sound } from './speaker.js';

const SAMPLE_RATE = 44_100;

async function download(url: string, signal: AbortSignal): Promise<AudioBuffer> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  // An offline context needs no gesture, so a file is ready before its first event.
  return new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await response.arrayBuffer());
}

/** Downloads a theme's audio files. */
export function loadRecordings(urls: Theme['sounds']) {
  const downloads = new AbortController();
  const { signal } = downloads;
  const buffers = new Map<string, AudioBuffer>();
  const playing = new Map<string, AudioBufferSourceNode>();

  for (const url of new Set(Object.values(urls ?? {}))) {
    if (!url) continue;
    download(url, signal).then(
      (buffer) => buffers.set(url, buffer),
      (error: Error) => signal.aborted || hint(`The sound ${url} did not load. ${error.message}`),
    );
  }

  function silence() {
    for (const source of playing.values()) source.stop();
    playing.clear();
  }

  return {
    /** An event's file and its length, once it has loaded. Played again, a file starts over. */
    of(event: string): [Sound, ms: number] | undefined {
      const url = urls?.[event];
      const buffer = url && buffers.get(url);
      if (!buffer) return undefined;
      const sound: Sound = (audio) => {
        const source = new AudioBufferSourceNode(audio, { buffer });
        source.connect(audio.destination);
        source.start();
        playing.get(url)?.stop();
        playing.set(url, source);
      };
      return [sound, 1000 * buffer.duration];
    },
    silence,
    stop(this: void) {
      downloads.abort();
      silence();
    },
  };
}
