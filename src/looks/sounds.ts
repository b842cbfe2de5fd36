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
