import type { Tone } from '../../looks/sounds.js';

const LOUDNESS = 0.14;
/** A running audio context costs CPU even in silence, so it is suspended after this long. */
const SLEEP_MS = 2000;

/** Every game on a page shares one context: browsers allow only a few. */
let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let users = 0;
let sleep: ReturnType<typeof setTimeout> | undefined;

/** A source of sound, the node that it comes out of, and the parameter that is its pitch. */
function voice(
  audio: AudioContext,
  wave: Tone['wave'],
): [AudioScheduledSourceNode, AudioNode, AudioParam] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return [oscillator, oscillator, oscillator.frequency];
  }
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(audio);
  source.connect(filter);
  return [source, filter, filter.frequency];
}

function sound(audio: AudioContext, { wave, from, to = from, ms, delay = 0, volume = 1 }: Tone) {
  const begins = audio.currentTime + delay / 1000;
  const ends = begins + ms / 1000;
  const [source, output, pitch] = voice(audio, wave);
  const envelope = new GainNode(audio, { gain: 0 });
  pitch.setValueAtTime(from, begins).exponentialRampToValueAtTime(Math.max(to, 1), ends);
  envelope.gain
    .setValueAtTime(0, begins)
    .linearRampToValueAtTime(volume * LOUDNESS, begins + 0.004)
    .linearRampToValueAtTime(0, ends);
  output.connect(envelope).connect(audio.destination);
  source.start(begins);
  source.stop(ends);
}

/** A share in the page's audio context, which is made on first use and closed with the last share. */
export function openSpeaker() {
  users++;
  return {
    play(tones: readonly Tone[]) {
      // Before any gesture, notes would pile up and then all sound at once.
      if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
      const audio = (context ??= new AudioContext());
      // Closing the context rejects a resume that is still pending, which is no fault.
      audio.resume().catch(() => {});
      for (const tone of tones) sound(audio, tone);
      clearTimeout(sleep);
      sleep = setTimeout(() => void audio.suspend(), SLEEP_MS);
    },
    close() {
      if (--users) return;
      clearTimeout(sleep);
      void context?.close();
      context = undefined;
    },
  };
}
