/** One synthesised note. */
export interface Tone {
  wave: 'sine' | 'square' | 'triangle' | 'sawtooth' | 'noise';
  /** The pitch in hertz at its start, and at its end if it slides. For noise, the filter's cut-off. */
  from: number;
  to?: number;
  ms: number;
  /** Milliseconds to wait before it begins. */
  delay?: number;
  /** From 0 to 1; 1 unless given. */
  volume?: number;
}

/** The notes that each event plays. An empty list keeps an event silent. */
export type Sounds<Event extends string = string> = { readonly [Type in Event]?: readonly Tone[] };

/** Notes one after another, each `ms` long. */
export const tune = (
  wave: Tone['wave'],
  ms: number,
  volume: number,
  ...pitches: number[]
): Tone[] => pitches.map((from, index) => ({ wave, from, ms, delay: index * ms, volume }));

/** A note that slides from one pitch to another. */
export const slide = (
  wave: Tone['wave'],
  from: number,
  to: number,
  ms: number,
  volume = 1,
): Tone => ({
  wave,
  from,
  to,
  ms,
  volume,
});
