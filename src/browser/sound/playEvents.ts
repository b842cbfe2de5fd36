import type { Sounds, Tone } from '../../looks/sounds.js';
import { keepUp, stopAll, type Stop } from '../../session/lifetime.js';
import type { Session } from '../../session/session.js';
import { loadRecordings } from './recordings.js';
import { openSpeaker, type Sound } from './speaker.js';
import { playTone } from './tones.js';

const arpeggio = (wave: Tone['wave'], ms: number, ...pitches: number[]): Tone[] =>
  pitches.map((from, index) => ({ wave, from, ms: ms * 1.6, delay: index * ms }));

/** The sounds of events that many games have. */
const COMMON: Sounds = {
  eat: [{ wave: 'triangle', from: 480, to: 900, ms: 90 }],
  bonus: arpeggio('triangle', 55, 659, 880, 1319),
  poison: [{ wave: 'sawtooth', from: 240, to: 110, ms: 240, volume: 0.6 }],
  portal: [{ wave: 'sine', from: 280, to: 1400, ms: 150 }],
  wall: [{ wave: 'noise', from: 500, to: 120, ms: 110 }],
  fire: [{ wave: 'square', from: 900, to: 320, ms: 60, volume: 0.25 }],
  hit: [{ wave: 'noise', from: 2600, to: 300, ms: 130 }],
  die: [
    { wave: 'noise', from: 1400, to: 100, ms: 260 },
    ...arpeggio('triangle', 120, 330, 262, 196),
  ],
  win: arpeggio('triangle', 100, 523, 659, 784, 1047),
};

const OTHER: Tone[] = [{ wave: 'triangle', from: 520, ms: 50, volume: 0.6 }];

/** Notes as one sound, and its length. */
const synthesised = (tones: readonly Tone[]): [Sound, ms: number] => [
  (audio) => tones.forEach((tone) => playTone(audio, tone)),
  Math.max(0, ...tones.map(({ delay = 0, ms }) => delay + ms)),
];

/** Plays a sound for each kind of event in a tick: the theme's file, else the game's own, else the kit's. */
export function playEvents({ store, screen, notify }: Session, own: Sounds = {}): Stop {
  const speaker = openSpeaker();
  let recordings: ReturnType<typeof loadRecordings>;

  function play([sound, ms]: [Sound, number]) {
    // A note that cannot be played is reported, and stops no game.
    if (!screen.getState().muted) notify(speaker.play, (audio) => notify(sound, audio), ms);
  }

  return stopAll(
    keepUp(
      screen,
      ({ settings }) => settings.theme.sounds,
      (urls) => {
        recordings = loadRecordings(urls);
        return recordings.stop;
      },
    ),
    screen.subscribe(({ muted, phase }, before) => {
      const hasBegun = phase === 'playing' && before.phase !== 'playing';
      // Safari lets a context begin only inside a gesture, such as starting or unmuting.
      if (hasBegun || (before.muted && !muted)) play(synthesised([]));
      if (muted) recordings.silence();
    }),
    store.onTick((frame) => {
      for (const type of new Set(frame.events.map((event) => event.type))) {
        play(recordings.of(type) ?? synthesised(own[type] ?? COMMON[type] ?? OTHER));
      }
    }),
    speaker.close,
  );
}
