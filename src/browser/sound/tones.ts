import type { Tone } from '../../looks/sounds.js';

const LOUDNESS = 0.14;

let noise: AudioBuffer | undefined;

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

/** Synthesises one note. */
export function playTone(
  audio: AudioContext,
  { wave, from, to = from, ms, delay = 0, volume = 1 }: Tone,
) {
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
